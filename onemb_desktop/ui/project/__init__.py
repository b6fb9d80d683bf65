"""Pages and dialogs for the project as a whole."""
