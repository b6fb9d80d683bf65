"""Showing files: documents, pages, sheets and pictures, read off the main thread."""
