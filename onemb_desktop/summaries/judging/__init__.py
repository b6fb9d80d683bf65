"""Words, tables and charts for judges, their runs and their calls."""
