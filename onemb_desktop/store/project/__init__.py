"""Queries for the project as a whole."""
