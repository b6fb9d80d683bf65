"""What a file needs besides a pane of text: pages, a grid, the formula bar, and the foot with its sheets and zoom."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.files.loader import DocumentLoader
from onemb_desktop.ui.reading.files.pages_view import PagesView
from onemb_desktop.ui.reading.files.sheet_view import SheetView
from onemb_desktop.ui.widgets.controls import set_tabs, small_link, tab_bar
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import frame, row, scrolling

_SCALE = 0.88
_LINES_OF_FORMULA = 2
_LONGEST_ENTRY = 5000


class FormulaBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("strip")
        self.address = label(bold=True, scale=_SCALE, wrap=False)
        self.address.setMinimumWidth(self.address.fontMetrics().horizontalAdvance("AA000"))
        self.entry = label(scale=_SCALE)
        self.entry.setAccessibleName(tr("Formula"))
        self.entry.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.entry.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller = scrolling(self.entry)
        scroller.setObjectName("formula")
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.address, scroller, margins=(10, 2)))
        self.setFixedHeight(_LINES_OF_FORMULA * self.entry.fontMetrics().lineSpacing() + 7)

    def show_cell(self, address: str, entry: str) -> None:
        self.address.setText(address)
        self.entry.setText(entry[:_LONGEST_ENTRY])


class FileFoot(QFrame):
    def __init__(
        self, zoom: Callable[[int], object], true_pages: Callable[[], object], own_app: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setObjectName("footer")
        self.sheets = tab_bar([])
        self.sheets.setObjectName("sheets")
        self.sheets.setAccessibleName(tr("Sheets"))
        self.sheets.setFont(theme.font(_SCALE))
        self.sheets.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.page = label(tone=Tone.MUTED, scale=_SCALE, wrap=False)
        self._zoom = small_link("", lambda: zoom(0), tr("Fit the width"))
        zoom_out = small_link("−", lambda: zoom(-1), tr("Zoom out"))
        zoom_in = small_link("+", lambda: zoom(1), tr("Zoom in"))
        self.pages = frame(row(self.page, zoom_out, self._zoom, zoom_in, spacing=4))
        self.true_pages = small_link("", true_pages)
        own_app_link = small_link(tr("Open in its own app"), own_app)
        self.setLayout(row(self.sheets, self.pages, None, self.true_pages, own_app_link, spacing=2, margins=(8, 0)))

    def show_sheets(self, titles: list[str], current: int) -> None:
        set_tabs(self.sheets, titles, current)
        self.sheets.setVisible(any(titles))

    def show_position(self, page: int, pages: int, zoom: float) -> None:
        self.page.setText(tr("Page {n:,} of {all:,}", n=page, all=pages) if pages > 1 else "")
        self._zoom.setText(f"{zoom:.0%}")


class FilePanes:
    def __init__(
        self, name: str, loader: DocumentLoader, true_pages: Callable[[], object], own_app: Callable[[], object]
    ) -> None:
        self.pages = PagesView(name, loader)
        self.sheet = SheetView(name)
        self.formula_bar = FormulaBar()
        self.foot = FileFoot(self.pages.zoom_by, true_pages, own_app)
        self.sheet.cell_reached.connect(self.formula_bar.show_cell)
        self.pages.moved.connect(self.foot.show_position)
