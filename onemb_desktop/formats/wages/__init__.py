"""Tables of wages."""
