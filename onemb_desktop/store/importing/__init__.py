"""Queries for importing files."""
