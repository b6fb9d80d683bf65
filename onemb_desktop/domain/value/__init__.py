"""Records and rules for hours, rates and the value of tasks."""
