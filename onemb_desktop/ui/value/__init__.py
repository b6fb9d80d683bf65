"""Pages and dialogs for hours, rates and the value of tasks."""
