"""Words, tables and charts for hours, rates and the value of tasks."""
