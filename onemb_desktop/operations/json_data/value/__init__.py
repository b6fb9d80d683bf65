"""The JSON of hours, rates and the value of tasks."""
