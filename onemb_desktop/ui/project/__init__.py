"""Dialogs for the project as a whole."""
