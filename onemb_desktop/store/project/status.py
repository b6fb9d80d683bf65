"""Counting what a project holds, and what it still waits for."""
