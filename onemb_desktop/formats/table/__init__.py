"""The plain table format, and any other table mapped onto it."""
