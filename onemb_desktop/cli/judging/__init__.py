"""Commands for judges, their runs and their calls."""
