"""Pages and dialogs for tasks, their rubrics and their review."""
