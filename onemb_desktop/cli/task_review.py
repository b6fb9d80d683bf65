"""Commands for the review of tasks."""

from collections.abc import Callable

COMMANDS: dict[str, Callable[..., None]] = {}
