"""The words that people read. English is the source; a front end may install a translation."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_translate: Callable[[str], str] = str
_for_now: ContextVar[Callable[[str], str] | None] = ContextVar("translation", default=None)


def install(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


@contextmanager
def using(translate: Callable[[str], str]) -> Iterator[None]:
    """Another language for this thread alone, as for a report."""
    token = _for_now.set(translate)
    try:
        yield
    finally:
        _for_now.reset(token)


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill its {fields}. Users' text goes in as a value, never as the template."""
    return (_for_now.get() or _translate)(text).format(**values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Like `tr`, choosing the form for the count, which fills {n}."""
    return tr(one if n == 1 else many, n=f"{n:,}", **values)


def translatable(text: str) -> str:
    """Mark a constant for translation; `tr` translates it where it is shown."""
    return text
