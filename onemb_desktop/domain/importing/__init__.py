"""Records and rules for importing files."""
