"""Records and rules for an expert's marking."""
