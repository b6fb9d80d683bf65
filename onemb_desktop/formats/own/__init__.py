"""onemb's own files: the return, the exported project and a report's evidence."""
