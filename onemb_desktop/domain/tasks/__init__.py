"""Records and rules for tasks, their rubrics and their review."""
