"""Leaving tasks out of scores and value, and counting them again."""
