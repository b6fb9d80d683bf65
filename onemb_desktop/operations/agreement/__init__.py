"""The verbs of the audit of judges against experts."""
