"""The words that people read. English is the source; a front end may install a translation."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_translate: Callable[[str], str] = str
_for_this_thread: ContextVar[Callable[[str], str] | None] = ContextVar("translation", default=None)


def install(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


@contextmanager
def using(translate: Callable[[str], str]) -> Iterator[None]:
    """Use another language for this thread alone, as for a report."""
    token = _for_this_thread.set(translate)
    try:
        yield
    finally:
        _for_this_thread.reset(token)


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill its {fields}. Users' text goes in as a value, never as the template."""
    translate = _for_this_thread.get() or _translate
    return translate(text).format(**values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate the form for the count, which fills {n}."""
    return tr(one if n == 1 else many, n=f"{n:,}", **values)


def translatable(text: str) -> str:
    """Mark a constant for translation; `tr` translates it where it is shown."""
    return text
