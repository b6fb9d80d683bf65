"""Commands for the hours that tasks take."""

from collections.abc import Callable

COMMANDS: dict[str, Callable[..., None]] = {}
