"""Judging in bulk: through a provider's batches, or through files."""
