"""The return file, which brings an expert's work back."""
