"""The form in which a limit is stated."""

from decimal import Decimal
from typing import NamedTuple

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.numerals import plain


class ReportLimit(NamedTuple):
    key: str
    """Names the limit in the attachment."""
    text: str


def join_counts(*cases: tuple[str, int]) -> str:
    """Return words such as "incomplete (3) or unmarked (1)", without the cases whose count is zero."""
    return tr(" or ").join(f"{words} ({count:,})" for words, count in cases if count)


def describe_unusual_setting(title: str, used: Decimal, usual: Decimal) -> str:
    return tr(
        "{setting}: {used}, where the usual figure is {usual}.", setting=title, used=plain(used), usual=plain(usual)
    )
