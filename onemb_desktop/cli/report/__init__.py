"""Commands for the signed report."""
