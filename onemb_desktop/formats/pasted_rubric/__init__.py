"""A rubric on the clipboard: a list as people type it, or rows of a sheet."""
