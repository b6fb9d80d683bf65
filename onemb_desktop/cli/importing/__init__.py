"""Commands for importing files."""
