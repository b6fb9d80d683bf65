"""Commands for the project as a whole."""
