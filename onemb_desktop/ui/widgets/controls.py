"""Buttons, text fields, drop-down lists and tabs, each with a name for a screen reader."""
