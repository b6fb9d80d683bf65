"""The pane that shows a text, with highlights and guarded links."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QMimeData, QPoint, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QCursor, QDesktopServices, QImage, QResizeEvent, QTextOption
from PySide6.QtWidgets import QApplication, QFrame, QMenu, QTextBrowser, QTextEdit, QToolTip

from onemb_desktop.domain.language import tr
from onemb_desktop.text.markdown import LINK
from onemb_desktop.text.quotes import Span
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.document import Content, Document, Look
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.widgets.basics import tip
from onemb_desktop.ui.widgets.dialogs import ask

OWN = "onemb:"
"""Starts the links that the window itself puts in a document."""
_OPENABLE = ("http", "https", "mailto")
_PREPARED = 2
_WIDEST_EM = 58


def _target(url: QUrl) -> QUrl:
    return QUrl(url.toString(QUrl.ComponentFormattingOption.FullyEncoded).removeprefix(LINK))


def _spelt_out(url: QUrl) -> str:
    """In ASCII, so that a look-alike host shows for what it is."""
    return bytes(url.toEncoded().data()).decode()


class ReadingView(QTextBrowser):
    redrawn = Signal()
    """Another document is showing, so highlights must be set again."""
    own_link = Signal(str)
    menu_opening = Signal(QMenu)

    def __init__(self, name: str, formulas: Formulas, scale: float = 1, margin: int = 30) -> None:
        super().__init__()
        self._formulas, self._scale, self._margin = formulas, scale, margin
        self._prepared: dict[tuple[Content, Look], Document] = {}
        self._layers: dict[str, list[QTextEdit.ExtraSelection]] = {}
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setOpenLinks(False)
        self.setAcceptDrops(False)
        self.setAutoFillBackground(True)
        self.setBackgroundRole(self.viewport().backgroundRole())
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.LinksAccessibleByMouse)
        self.shown = Document(self, (), self._look(), formulas)
        self.setDocument(self.shown)
        self.anchorClicked.connect(self._follow)
        self.highlighted.connect(self._hover)
        formulas.arrived.connect(self._formulas_arrived)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        return self.shown.loadResource(kind, name)

    def _look(self) -> Look:
        return Look(round(theme.font(self._scale).pointSizeF(), 1), self.devicePixelRatioF())

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self._set_margins()
        self._redraw()

    def _set_margins(self) -> None:
        """Lines stay short enough to read, however wide the pane."""
        side = max(self._margin, round((self.width() - _WIDEST_EM * self._scale * self.fontInfo().pixelSize()) / 2))
        self.setViewportMargins(side, 0, max(side - 12, 4), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_margins()
        super().resizeEvent(event)

    def prepare(self, content: Content) -> None:
        """Build a document ahead of its turn."""
        key = content, self._look()
        if key not in self._prepared and content != self.shown.content:
            while len(self._prepared) >= _PREPARED:
                self._prepared.pop(next(iter(self._prepared))).deleteLater()
            self._prepared[key] = Document(self, *key, self._formulas)

    def show_content(self, content: Content) -> None:
        if (content, self._look()) != (self.shown.content, self.shown.look):
            self._swap(content)
            self.verticalScrollBar().setValue(0)

    def _swap(self, content: Content) -> None:
        old, look = self.shown, self._look()
        prepared = self._prepared.pop((content, look), None)
        self.shown = prepared or Document(self, content, look, self._formulas)
        self._layers.clear()
        self.setExtraSelections([])
        self.shown.setLayoutEnabled(False)  # or Qt lays it out several times over
        self.setDocument(self.shown)
        self.shown.setLayoutEnabled(True)
        old.deleteLater()
        self.redrawn.emit()

    def _redraw(self) -> None:
        """Show the same content again, keeping the reader's place."""
        scrolled = self.verticalScrollBar().value()
        top = self.shown.offset(self.cursorForPosition(QPoint(0, 4)).position())
        self._swap(self.shown.content)
        if scrolled:
            self.scroll_to((top, top), 0)

    def _formulas_arrived(self) -> None:
        def ready(document: Document) -> bool:
            return bool(document.awaited) and all(map(self._formulas.knows, document.awaited))

        for key in [key for key, document in self._prepared.items() if ready(document)]:
            self._prepared.pop(key).deleteLater()
            self.prepare(key[0])
        if ready(self.shown):
            self._redraw()

    def highlight(self, layer: str, spans: Sequence[Span], colour: str) -> None:
        """Replace one layer of highlights. Layers are painted in the order of their names."""
        if not spans and not self._layers.get(layer):
            return
        self._layers[layer] = []
        text = self.shown.text
        for start, end in spans:
            for cell in re.finditer(r"[^\t\n]+", text[start:end]):  # a selection across cells would take them whole
                selection = QTextEdit.ExtraSelection()
                selection.cursor = self.shown.cursor_over((start + cell.start(), start + cell.end()))
                selection.format.setBackground(QColor(colour))
                self._layers[layer].append(selection)
        self.setExtraSelections([selection for name in sorted(self._layers) for selection in self._layers[name]])

    def scroll_to(self, span: Span, share: float = 0.3) -> None:
        """Bring a span's start to this share of the pane's height."""
        cursor = self.shown.cursor_over((span[0], span[0]))
        self.shown.size()  # finishes the layout, so that the scroll bar has its whole range
        box, down, across = self.cursorRect(cursor), self.verticalScrollBar(), self.horizontalScrollBar()
        down.setValue(down.value() + box.top() - round(share * self.viewport().height()))
        if not 0 <= box.left() < self.viewport().width() - 40:
            across.setValue(across.value() + box.left() - 40)

    def scroll_down(self, pixels: int) -> None:
        def scroll() -> None:
            self.shown.size()
            self.verticalScrollBar().setValue(pixels)

        self.verticalScrollBar().setValue(0)
        if pixels:  # once the pane has its size
            QTimer.singleShot(0, self.shown, scroll)

    def scroll_by(self, pages: float) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + round(pages * self.viewport().height()))

    def selection(self) -> Span:
        cursor = self.textCursor()
        return self.shown.offset(cursor.selectionStart()), self.shown.offset(cursor.selectionEnd())

    def clear_selection(self) -> None:
        cursor, scrolled = self.textCursor(), self.verticalScrollBar().value()
        cursor.clearSelection()
        self.setTextCursor(cursor)
        self.verticalScrollBar().setValue(scrolled)

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.shown.text[slice(*self.selection())])
        return data

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.addAction(tr("Copy"), self.copy).setEnabled(self.textCursor().hasSelection())
        menu.addAction(tr("Select all"), self.selectAll)
        self.menu_opening.emit(menu)
        menu.exec(event.globalPos())
        menu.deleteLater()

    def _hover(self, url: QUrl) -> None:
        QToolTip.showText(QCursor.pos(), tip(_spelt_out(_target(url))) if url.scheme() + ":" == LINK else "", self)

    def _follow(self, url: QUrl) -> None:
        if url.scheme() + ":" == OWN:
            self.own_link.emit(url.path())
        elif url.scheme() + ":" != LINK:
            self.scrollToAnchor(url.fragment())
        elif (target := _target(url)).scheme() not in _OPENABLE:
            ask(self, tr("This link is not a web address, so it is not opened:") + f"\n\n{_spelt_out(target)}")
        else:
            question = tr("Open this address in your browser? The site will see that you visited.")
            chosen = ask(self, f"{question}\n\n{_spelt_out(target)}", tr("Open"), tr("Copy the address"))
            if chosen == 0:
                QDesktopServices.openUrl(target)
            elif chosen == 1:
                QApplication.clipboard().setText(_spelt_out(target))
