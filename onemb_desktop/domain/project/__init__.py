"""Records and rules for the project as a whole."""
