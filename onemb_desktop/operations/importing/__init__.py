"""The verbs of importing files."""
