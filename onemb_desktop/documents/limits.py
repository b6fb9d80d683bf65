"""How much of one file is read."""

SECONDS = 60
MEMORY_MB = 2000
"""Of the process that reads. Only Linux enforces it."""
UNPACKED_MB = 250
"""Of a Word document, slides or a workbook."""
PACKED_PARTS = 20_000
PAGES = 2000
CELLS = 500_000
PIXELS = 100_000_000
