"""Which responses an expert has seen a verdict or a colleague's mark on, and so can no longer mark blind."""
