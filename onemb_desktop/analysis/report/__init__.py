"""Figures for the signed report."""
