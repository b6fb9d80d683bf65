"""The verbs of the project as a whole."""
