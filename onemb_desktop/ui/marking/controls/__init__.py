"""What an expert marks a criterion with, in either view."""
