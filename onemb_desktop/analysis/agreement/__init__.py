"""Figures for the audit of judges against experts."""
