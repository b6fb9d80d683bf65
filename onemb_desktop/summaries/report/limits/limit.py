"""The form in which a limit is stated."""

from typing import NamedTuple

from onemb_desktop.domain.language import tr


class ReportLimit(NamedTuple):
    key: str
    """Names the limit in the attachment."""
    text: str


def join_counts(*cases: tuple[str, int]) -> str:
    """Return words such as "incomplete (3) or unmarked (1)", without the cases whose count is zero."""
    return tr(" or ").join(f"{words} ({count:,})" for words, count in cases if count)
