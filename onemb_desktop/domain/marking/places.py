"""Where in a file a quote stands, as it is stored: "page 3", "slide 4" or "Model!C14"."""

import re

from onemb_desktop.domain.language import tr

_PAGE_OR_SLIDE = re.compile(r"(page|slide) (\d+)")


def page_place(index: int) -> str:
    return f"page {index + 1}"


def slide_place(index: int) -> str:
    return f"slide {index + 1}"


def cells_place(sheet: str, address: str) -> str:
    """Name a cell or a range. A CSV's only sheet has no name."""
    return f"{sheet}!{address}" if sheet else address


def describe_place_in_file(file: str, place: str) -> str:
    """Return words such as "memo.pdf, p. 3"; nothing for the response's own text."""
    if numbered := _PAGE_OR_SLIDE.fullmatch(place):
        place = tr("p. {n}", n=numbered[2]) if numbered[1] == "page" else tr("slide {n}", n=numbered[2])
    return tr(", ").join(filter(None, (file, place)))
