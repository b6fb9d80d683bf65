"""Figures for the models' scores."""
