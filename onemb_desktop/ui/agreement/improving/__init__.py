"""The loop that improves a judge: edit, try, and read what changed."""
