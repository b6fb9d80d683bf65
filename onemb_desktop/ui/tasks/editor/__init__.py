"""Writing and editing a task by hand."""
