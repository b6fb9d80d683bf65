"""The JSON that commands print, that the Python API returns and that a report carries as its figures.

Every key is written out here, so that renaming a class or a field changes none. A released key never changes.
"""
