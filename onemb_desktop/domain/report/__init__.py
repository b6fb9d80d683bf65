"""Records and rules for the signed report."""
