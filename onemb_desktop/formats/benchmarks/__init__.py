"""Public benchmarks' files."""
