"""Words, tables and charts for the models' scores."""
