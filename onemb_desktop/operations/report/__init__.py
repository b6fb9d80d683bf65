"""The verbs of the signed report."""
