"""Records and rules for judges, their runs and their calls."""
