"""Asking for files and folders, by a dialog or by a drop."""
