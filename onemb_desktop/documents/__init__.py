"""PDF, Word, Excel, slides and pictures, read into text with places. `reading` is the way in."""
