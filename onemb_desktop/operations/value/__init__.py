"""The verbs of hours, rates and the value of tasks."""
