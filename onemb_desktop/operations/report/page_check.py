"""Whether every page of a report is the page that its evidence gives."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import PageDifference
from onemb_desktop.pdf.page_contents import ItemKind, PageItem, read_page_items

_LONGEST_QUOTE = 120


def compare_pages(signed: bytes, set_again: bytes) -> Iterator[PageDifference]:
    """Yield the first difference on each page that has one."""
    pairs = zip_longest(read_page_items(signed), read_page_items(set_again))
    for number, (printed, expected) in enumerate(pairs, 1):
        if expected is None:
            yield PageDifference(number, printed=tr("a page"), expected=tr("no such page"))
        elif printed is None:
            yield PageDifference(number, printed=tr("no such page"), expected=tr("a page"))
        elif unlike := _first_unlike(printed, expected):
            yield _describe(number, *unlike)


def _first_unlike(
    printed: Sequence[PageItem], expected: Sequence[PageItem]
) -> tuple[PageItem | None, PageItem | None] | None:
    """Find where two pages part. Their words are compared first, since those tell a reader most."""
    for own, right in zip_longest(_only(printed, ItemKind.TEXT), _only(expected, ItemKind.TEXT)):
        if own is None or right is None or not own.says_the_same(right):
            return own, right
    for kind in ItemKind:
        for own, right in zip_longest(_only(printed, kind), _only(expected, kind)):
            if own is None or right is None or not own.is_like(right):
                return own, right
    for own, right in zip(printed, expected, strict=True):  # the order decides what covers what
        if own.kind is not right.kind:
            return own, right
    return None


def _only(items: Sequence[PageItem], kind: ItemKind) -> list[PageItem]:
    return [item for item in items if item.kind is kind]


def _describe(page: int, printed: PageItem | None, expected: PageItem | None) -> PageDifference:
    if _name(printed) == _name(expected):
        return PageDifference(page, _name(printed), tr("the same in another place, size or colour"))
    return PageDifference(page, _name(printed), _name(expected))


def _name(item: PageItem | None) -> str:
    if item is None:
        return tr("nothing")
    names = {
        ItemKind.SHEET: tr("the sheet of paper"),
        ItemKind.TEXT: quoted(item.text.strip(), _LONGEST_QUOTE),
        ItemKind.DRAWING: tr("a line, dot or bar"),
        ItemKind.PICTURE: tr("a picture"),
        ItemKind.ANNOTATION: tr("a stamp, note or link"),
    }
    return names[item.kind]
