"""The form in which a limit is stated."""

from collections.abc import Iterator

from onemb_desktop.domain.language import tr

Limits = Iterator[tuple[str, object, str]]
"""Each limit's key, whether it applies, and its words."""


def counted(*cases: tuple[str, int]) -> str:
    return tr(" or ").join(f"{words} ({n:,})" for words, n in cases if n)
