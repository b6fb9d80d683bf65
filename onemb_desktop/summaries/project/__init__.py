"""Words, tables and charts for the project as a whole."""
