"""Words, tables and charts for importing files."""
