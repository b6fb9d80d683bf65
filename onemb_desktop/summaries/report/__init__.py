"""Words, tables and charts for the signed report."""
