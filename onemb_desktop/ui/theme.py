"""The window's colours, in light and dark, and the style sheet made from them.

The theme can change while the window is open, and nothing is rebuilt for it. So a widget takes its colours from the
style sheet, or asks `colours()` each time that it paints. One that has to keep a colour follows `current.changed`.
"""

from dataclasses import asdict, dataclass

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from onemb_desktop import locations
from onemb_desktop.summaries.parts.shapes import SERIES, Ink
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import preferences


@dataclass(frozen=True)
class Colours:
    page: str
    """Behind everything."""
    surface: str
    """Behind cards, tables and fields."""
    wash: str
    """Behind what is pressed or pointed at."""
    text: str
    muted: str
    rule: str
    """Dividing lines."""
    edge: str
    """The borders of controls."""
    accent: str
    on_accent: str
    chosen: str
    """Behind what is selected."""
    good: str
    good_wash: str
    bad: str
    bad_wash: str
    caution: str
    notice: str
    term: str
    """Behind a criterion's key term."""
    quote: str
    passage: str
    """Behind a passage that shares words with the criterion."""
    current_passage: str
    current_match: str
    """Behind the match that Find is on."""
    match_mark: str
    """A match's place on the scroll bar."""
    series: tuple[str, ...] = SERIES

    def for_ink(self, ink: Ink) -> QColor:
        """Return the colour of a tone, of a chart's numbered series or, for None, of a grid line."""
        if ink is None:
            return QColor(self.rule)
        if isinstance(ink, int):
            return QColor(self.series[ink % len(self.series)])
        by_tone = {
            Tone.PLAIN: self.text,
            Tone.MUTED: self.muted,
            Tone.GOOD: self.good,
            Tone.BAD: self.bad,
            Tone.CAUTION: self.caution,
            Tone.ACCENT: self.accent,
        }
        return QColor(by_tone[ink])


LIGHT = Colours(
    page="#f4f5f7",
    surface="#ffffff",
    wash="#e9ebef",
    text="#1c2330",
    muted="#5b6578",
    rule="#e0e3e8",
    edge="#c3c9d3",
    accent="#2f5fd0",
    on_accent="#ffffff",
    chosen="#ebf1fe",
    good="#17683a",
    good_wash="#e1f4e8",
    bad="#b03a0e",
    bad_wash="#fdebe3",
    caution="#835c00",
    notice="#fff3cf",
    term="#ffe699",
    quote="#e6d6fb",
    passage="#e6f2fa",
    current_passage="#bfdff5",
    current_match="#ffc98f",
    match_mark="#c99700",
)
DARK = Colours(
    page="#181b21",
    surface="#21252d",
    wash="#323844",
    text="#e6e9ef",
    muted="#a0a9b9",
    rule="#343a46",
    edge="#4d5565",
    accent="#84a9ff",
    on_accent="#10141c",
    chosen="#28334b",
    good="#7bd6a0",
    good_wash="#1f3a2b",
    bad="#ffa07a",
    bad_wash="#472a1f",
    caution="#e6cb5e",
    notice="#433a1c",
    term="#665419",
    quote="#54407a",
    passage="#253744",
    current_passage="#2b5673",
    current_match="#85501a",
    match_mark="#e6cb5e",
    series=("#84a9ff", "#ffa07a", "#7bd6a0", "#d7a3f5", "#e6cb5e", "#62d2e3"),
)
_SMALLEST_POINTS = 10.5
_STYLE_SHEET = """
QLabel[tone="PLAIN"] {{ color: {text}; }}
QLabel[tone="MUTED"] {{ color: {muted}; }}
QLabel[tone="GOOD"] {{ color: {good}; }}
QLabel[tone="BAD"] {{ color: {bad}; }}
QLabel[tone="CAUTION"] {{ color: {caution}; }}
QLabel[tone="ACCENT"] {{ color: {accent}; }}
QToolTip {{ background: {surface}; color: {text}; border: 1px solid {edge}; padding: 5px; }}
QMenuBar {{ background: {page}; border-bottom: 1px solid {rule}; }}
QMenuBar::item:selected {{ background: {wash}; }}
#sidebar {{ background: {page}; border-right: 1px solid {rule}; }}
#pages {{ background: transparent; border: none; outline: none; }}
#pages::item {{ padding: 0 6px; margin: 1px 0; border-radius: 6px; color: {muted}; border: 1px solid transparent; }}
#pages::item:hover {{ background: {wash}; }}
#pages::item:selected {{ background: {chosen}; color: {accent}; }}
#pages::item:selected:focus {{ border-color: {accent}; }}
#header {{ background: {page}; border-bottom: 1px solid {rule}; }}
#footer {{ background: {page}; border-top: 1px solid {rule}; }}
#strip {{ background: {surface}; border-bottom: 1px solid {rule}; }}
#card {{ background: {surface}; border: 1px solid {rule}; border-radius: 8px; }}
#notice {{ background: {notice}; border-radius: 6px; padding: 9px 14px; }}
#answer {{ background: {wash}; border-left: 5px solid {muted}; }}
#answer[tone="GOOD"] {{ background: {good_wash}; border-left-color: {good}; }}
#answer[tone="CAUTION"] {{ background: {notice}; border-left-color: {caution}; }}
#answer[tone="BAD"] {{ background: {bad_wash}; border-left-color: {bad}; }}
#rule {{ background: {rule}; }}
#alarm {{ background: {bad_wash}; border-bottom: 1px solid {bad}; }}
#instructions {{ background: {notice}; }}
#criterion_bar QScrollArea, #criterion_bar QScrollArea > QWidget > QWidget {{ background: transparent; }}
#card QScrollArea, #card QScrollArea > QWidget > QWidget {{ background: transparent; }}
#instructions QScrollArea, #instructions QScrollArea QLabel {{ background: transparent; }}
#return_offer {{ background: {good_wash}; }}
#file_notice {{ background: {notice}; padding: 4px 12px; }}
#formula, #formula QLabel {{ background: transparent; }}
#sheets::tab {{ padding: 4px 10px; }}
#sheet {{ background: white; }}
#sheet QHeaderView {{ background: {page}; }}
#sheet QHeaderView::section, #sheet QTableCornerButton::section {{ background: {page}; padding: 1px 6px;
    font-weight: 400; border: none; border-right: 1px solid {rule}; border-bottom: 1px solid {rule}; }}
#quote {{ background: transparent; border-left: 3px solid {quote}; padding-left: 6px; }}
#criterion_bar {{ background: {chosen}; border-bottom: 1px solid {rule}; }}
#column {{ background: {surface}; border-top: 3px solid {surface}; border-bottom: 1px solid {rule}; }}
#column[tone="ACCENT"] {{ background: {chosen}; border-top-color: {accent}; }}
QPushButton#segment:checked {{ background: {chosen}; color: {accent}; border-color: {accent}; }}
#key {{ background: {surface}; border: 1px solid {edge}; border-radius: 4px; padding: 0 4px; color: {muted}; }}
QPushButton {{ background: {surface}; border: 1px solid {edge}; border-radius: 6px; padding: 6px 12px; outline: none; }}
QPushButton:hover {{ border-color: {muted}; }}
QPushButton:pressed, QPushButton:checked {{ background: {wash}; }}
QPushButton:focus {{ border: 2px solid {accent}; padding: 5px 11px; }}
QPushButton#primary {{ background: {accent}; color: {on_accent}; border-color: {accent}; }}
QPushButton#primary:focus {{ border-color: {text}; }}
QPushButton:disabled, QPushButton#primary:disabled {{ background: {page}; color: {edge}; border-color: {rule}; }}
QPushButton#link {{ background: transparent; border: 1px solid transparent; color: {accent}; padding: 3px 5px;
                    text-align: left; }}
QPushButton#link:hover, QPushButton#link:checked {{ background: {wash}; }}
QPushButton#link:focus {{ border-color: {accent}; }}
QPushButton#link:disabled {{ color: {muted}; }}
QPushButton::menu-indicator {{ width: 0; image: none; }}
QLineEdit, QPlainTextEdit, QComboBox {{ background: {surface}; border: 1px solid {edge}; border-radius: 6px;
                                        padding: 5px 7px; }}
QPlainTextEdit {{ padding: 1px 3px; }}
QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus {{ border-color: {accent}; }}
QLineEdit#cell_editor {{ border: 2px solid {accent}; border-radius: 0; padding: 0 5px; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; width: 22px; }}
QComboBox::down-arrow {{ image: url("{icons}/down.svg"); width: 10px; }}
QComboBox QAbstractItemView {{ background: {surface}; selection-background-color: {chosen}; selection-color: {text}; }}
QCheckBox::indicator {{ width: 14px; height: 14px; border: 1px solid {muted}; border-radius: 3px; }}
QCheckBox::indicator:checked {{ image: url("{icons}/tick.svg"); border-color: {accent}; }}
QRadioButton::indicator {{ width: 14px; height: 14px; border: 1px solid {muted}; border-radius: 8px; }}
QRadioButton::indicator:checked {{ width: 6px; height: 6px; border: 5px solid {accent}; }}
QListWidget::item {{ padding: 3px 6px; }}
QListWidget::item:selected {{ background: {chosen}; color: {text}; }}
QAbstractScrollArea::corner {{ background: transparent; }}
QTabBar::tab {{ background: transparent; color: {muted}; padding: 7px 14px; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {accent}; border-bottom-color: {accent}; }}
QTabBar::tab:selected:focus, QTabBar::tab:hover {{ background: {chosen}; }}
QTableView {{ background: {surface}; border: none; selection-background-color: {chosen}; selection-color: {text}; }}
QHeaderView {{ background: {surface}; }}
QHeaderView::section {{ background: {surface}; color: {muted}; border: none; border-bottom: 1px solid {rule};
                        padding: 7px 10px; font-weight: 600; }}
QProgressBar {{ background: {rule}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QSplitter::handle {{ background: {rule}; }}
QScrollBar {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {edge}; border-radius: 3px; margin: 3px; min-height: 28px; min-width: 28px; }}
QScrollBar::handle:vertical {{ min-width: 0; }}
QScrollBar::handle:horizontal {{ min-height: 0; }}
QScrollBar::handle:hover {{ background: {muted}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


class _CurrentTheme(QObject):
    changed = Signal()
    """The application has taken other colours."""

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT


current = _CurrentTheme()


def colours() -> Colours:
    return current.colours


def font(scale: float = 1, *, bold: bool = False) -> QFont:
    """Return the system's font, scaled."""
    scaled = QApplication.font()
    scaled.setPointSizeF(scaled.pointSizeF() * scale)
    if bold:
        scaled.setWeight(QFont.Weight.Bold)
    return scaled


def chosen() -> str:
    """Return the user's choice: `system`, `light` or `dark`."""
    return preferences.get("theme", "system")


def choose(choice: str) -> None:
    preferences.put("theme", choice)
    apply()


def apply() -> None:
    """Give every widget the chosen theme's colours, unless it has them already."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    wanted = _wanted_colours(app)
    if wanted is current.colours and app.styleSheet():
        return
    current.colours = wanted
    app.setPalette(_palette(wanted))
    icons = locations.shipped("resources", "icons").as_posix()
    app.setStyleSheet(_STYLE_SHEET.format(icons=icons, **asdict(wanted)))
    app.setFont(_system_font())  # a style sheet gives tables Windows' own smaller font again
    current.changed.emit()


def _system_font() -> QFont:
    legible = QApplication.font()
    legible.setPointSizeF(max(legible.pointSizeF(), _SMALLEST_POINTS))
    return legible


def _wanted_colours(app: QApplication) -> Colours:
    """Follow the system's light or dark, unless the user has chosen one."""
    choice = chosen()
    if choice == "system":
        return DARK if app.styleHints().colorScheme() is Qt.ColorScheme.Dark else LIGHT
    return DARK if choice == "dark" else LIGHT


def _palette(colours: Colours) -> QPalette:
    palette = QPalette(QColor(colours.surface), QColor(colours.page))
    by_role = {
        QPalette.ColorRole.WindowText: colours.text,
        QPalette.ColorRole.Text: colours.text,
        QPalette.ColorRole.ButtonText: colours.text,
        QPalette.ColorRole.ToolTipText: colours.text,
        QPalette.ColorRole.Base: colours.surface,
        QPalette.ColorRole.ToolTipBase: colours.surface,
        QPalette.ColorRole.AlternateBase: colours.page,
        QPalette.ColorRole.PlaceholderText: colours.muted,
        QPalette.ColorRole.Highlight: colours.accent,
        QPalette.ColorRole.Link: colours.accent,
        QPalette.ColorRole.LinkVisited: colours.accent,
        QPalette.ColorRole.Accent: colours.accent,
        QPalette.ColorRole.HighlightedText: colours.on_accent,
    }
    for role, colour in by_role.items():
        palette.setColor(role, QColor(colour))
    for role in (QPalette.ColorRole.WindowText, QPalette.ColorRole.Text, QPalette.ColorRole.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colours.muted))
    return palette
