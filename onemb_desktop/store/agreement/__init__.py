"""Queries for the audit of judges against experts."""
