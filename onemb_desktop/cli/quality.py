"""Commands for the experts' quality, and for rulings."""

from collections.abc import Callable

COMMANDS: dict[str, Callable[..., None]] = {}
