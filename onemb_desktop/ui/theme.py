"""The window's colours, in light and dark, and the style sheet made from them."""

from dataclasses import asdict, dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from onemb_desktop import locations
from onemb_desktop.summaries.parts.shapes import SERIES, Ink
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import preferences


@dataclass(frozen=True)
class Colours:
    page: str
    surface: str
    wash: str
    text: str
    muted: str
    rule: str
    edge: str
    accent: str
    on_accent: str
    chosen: str
    good: str
    good_wash: str
    bad: str
    bad_wash: str
    notice: str
    quote: str
    match: str
    match_here: str
    found: str
    series: tuple[str, ...] = SERIES

    def of(self, tone: Ink) -> QColor:
        if isinstance(tone, int):
            return QColor(self.series[tone % len(self.series)])
        names = {Tone.PLAIN: self.text, Tone.MUTED: self.muted, Tone.GOOD: self.good, Tone.BAD: self.bad}
        return QColor(self.rule if tone is None else names.get(tone, self.accent))


LIGHT = Colours(
    page="#f4f5f7", surface="#ffffff", wash="#e9ebef", text="#1c2330", muted="#5b6578", rule="#e0e3e8",
    edge="#c3c9d3", accent="#2f5fd0", on_accent="#ffffff", chosen="#ebf1fe", good="#17683a", good_wash="#e1f4e8",
    bad="#b03a0e", bad_wash="#fdebe3", notice="#fff3cf", quote="#ffe699", match="#e6f2fa", match_here="#bfdff5",
    found="#ffc98f",
)  # fmt: skip
DARK = Colours(
    page="#181b21", surface="#21252d", wash="#323844", text="#e6e9ef", muted="#a0a9b9", rule="#343a46",
    edge="#4d5565", accent="#84a9ff", on_accent="#10141c", chosen="#28334b", good="#7bd6a0", good_wash="#1f3a2b",
    bad="#ffa07a", bad_wash="#472a1f", notice="#433a1c", quote="#665419", match="#253744", match_here="#2b5673",
    found="#85501a", series=("#84a9ff", "#ffa07a", "#7bd6a0", "#d7a3f5", "#e6cb5e", "#62d2e3"),
)  # fmt: skip
_SHEET = """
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
#alarm {{ background: {bad_wash}; border-bottom: 1px solid {bad}; }}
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


def colours() -> Colours:
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def font(scale: float = 1, *, bold: bool = False) -> QFont:
    """The system's font, scaled."""
    chosen = QApplication.font()
    chosen.setPointSizeF(chosen.pointSizeF() * scale)
    if bold:
        chosen.setWeight(QFont.Weight.Bold)
    return chosen


def apply(app: QApplication) -> None:
    """Follow the system's light or dark, unless the user has chosen one."""
    choice = preferences.get("theme", "system")
    dark = choice == "dark" or (choice == "system" and app.styleHints().colorScheme() is Qt.ColorScheme.Dark)
    c, role = DARK if dark else LIGHT, QPalette.ColorRole
    palette = QPalette(QColor(c.surface), QColor(c.page))
    for name, roles in {
        c.text: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        c.surface: (role.Base, role.ToolTipBase),
        c.page: (role.AlternateBase,),
        c.muted: (role.PlaceholderText,),
        c.accent: (role.Highlight, role.Link, role.LinkVisited, role.Accent),
        c.on_accent: (role.HighlightedText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(name))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(c.muted))
    app.setPalette(palette)
    icons = locations.shipped("resources", "icons").as_posix()
    app.setStyleSheet(_SHEET.format(icons=icons, **asdict(c)))
