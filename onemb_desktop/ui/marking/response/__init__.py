"""Reading a response on Mark: its text and files, its task, passages and Find."""
