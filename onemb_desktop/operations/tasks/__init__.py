"""The verbs of tasks, their rubrics and their review."""
