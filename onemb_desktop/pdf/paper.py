"""The sizes of paper, and the margins around the text."""

from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER

from onemb_desktop.domain.report.options import Paper

SIDE_MARGIN = 56


TOP_MARGIN = 44


_BOTTOM_MARGIN = 56


class PageSize(NamedTuple):
    width: float
    height: float

    @property
    def text_width(self) -> float:
        return self.width - 2 * SIDE_MARGIN

    @property
    def text_height(self) -> float:
        return self.height - TOP_MARGIN - _BOTTOM_MARGIN


PAGE_SIZES = {Paper.A4: PageSize(*A4), Paper.LETTER: PageSize(*LETTER)}
