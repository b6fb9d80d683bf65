"""$OneMillion-Bench's files."""
