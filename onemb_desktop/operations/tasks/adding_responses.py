"""Adding responses to a task by hand: pasted, or from files and folders."""
