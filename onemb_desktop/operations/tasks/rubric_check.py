"""Checking every rubric in a project."""
