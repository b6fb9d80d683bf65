"""Queries for an expert's marking."""
