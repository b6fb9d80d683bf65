"""Queries for tasks, their rubrics and their review."""
