"""Queries for hours, rates and the value of tasks."""
