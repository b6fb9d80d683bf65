import ast
import re
import runpy
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from onemb_desktop.ui import preferences, theme
from onemb_desktop.ui.shell.project_view import page_titles

ROOT = Path(__file__).parents[2]
CATALOGUE = ROOT / "resources" / "translations" / "onemb_zh_CN.ts"
SHOW_TEXT = {
    "label", "button", "field", "paragraph_field", "choice", "Elided", "notice", "invitation", "tell", "tip", "ask",
    "Cell", "Column", "Table", "Lead", "Text", "Section", "FormDialog", "wait_for", "addAction", "addMenu", "addTab",
    "setText", "setToolTip", "setPlaceholderText", "setWindowTitle", "setAccessibleName", "showMessage",
}  # fmt: skip


def fields(text):
    return sorted({(name, spec) for _, name, spec, _ in Formatter().parse(text) if name})


def test_every_string_is_translated_with_its_fields_and_compiled(qapp):
    wanted = runpy.run_path(str(ROOT / "packaging" / "translations.py"))["source_texts"]()
    messages = {m.findtext("source"): m.find("translation") for m in ElementTree.parse(CATALOGUE).iter("message")}
    assert messages.keys() == wanted, "run `make translations`"
    compiled = QTranslator()
    assert compiled.load(str(CATALOGUE.with_suffix(".qm")))
    for source, translation in messages.items():
        assert translation.text, source
        assert fields(translation.text) == fields(source), source
        assert compiled.translate("onemb", source) == translation.text, "run `make translations`"


def test_no_words_reach_the_user_without_going_through_tr():
    missed = []
    for path in (ROOT / "onemb_desktop").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if "cli" not in path.parts else ():
            name = isinstance(call, ast.Call) and getattr(call.func, "id", getattr(call.func, "attr", ""))
            if not name or not (
                name in SHOW_TEXT
                or name in ("tr", "InputError", "StoreError")
                or re.fullmatch(r"Q\w*(Button|Box|Label)", name)
            ):
                continue
            for argument in call.args:
                if name == "tr":
                    missed += [f"{path.name}:{call.lineno}"] * isinstance(argument, ast.JoinedStr)
                    continue
                parts = argument.values if isinstance(argument, ast.JoinedStr) else [argument]
                text = "".join(
                    part.value for part in parts if isinstance(part, ast.Constant) and isinstance(part.value, str)
                )
                if re.search(
                    r"[A-Z][a-z]{2,}|[a-z]{2,} [a-z]{2,}", re.sub(r"<[^>]*>|Ctrl\+\w+|Language / 语言", "", text)
                ):
                    missed.append(f"{path.name}:{call.lineno} {text}")
    assert missed == []


@pytest.mark.parametrize(("language", "look"), [("en", "light"), ("zh_CN", "dark")])
def test_every_page_fits_a_small_laptop_and_names_its_controls(user, language, look):
    preferences.put("language", language)
    theme.choose(look)
    window = user.start(expert="Expert")
    window.change_language()
    window.open_sample()
    window.resize(1280, 660)
    assert (theme.colours() is theme.DARK) == (look == "dark")
    assert (page_titles()["tasks"] == "任务") == (language == "zh_CN")
    for name in page_titles():
        window.view.go(name)
        assert window.view.minimumSizeHint().width() <= 1280, f"{name}, while it loads"
        user.settle()
        assert window.view.minimumSizeHint().width() <= 1280, name
        for area in window.findChildren(QScrollArea):
            assert not area.horizontalScrollBar().isVisible(), name
        for widget in window.findChildren(QWidget):
            control = isinstance(widget, QAbstractButton | QLineEdit | QComboBox | QAbstractScrollArea)
            part = isinstance(widget, QHeaderView) or isinstance(widget.parent(), QComboBox)
            if control and not part and widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                assert widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()), (
                    name,
                    widget,
                )


def test_tab_goes_round_mark_and_comes_back(marker):
    seen = []
    while (widget := QApplication.focusWidget()) not in seen:
        seen.append(widget)
        marker.press("Tab")
    names = [widget.accessibleName() or widget.text() for widget in seen]
    assert widget is seen[0]
    assert names[0] == "Rubric"
    assert {"Show or hide the list of pages", "Side by side", "Next", "Task or response", "Response", "Note"} <= set(
        names
    )


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_text_has_enough_contrast(colours):
    def light(colour):
        parts = [int(colour[n : n + 2], 16) / 255 for n in (1, 3, 5)]
        return (
            sum(
                w * (p / 12.92 if p < 0.04045 else ((p + 0.055) / 1.055) ** 2.4)
                for w, p in zip((0.2126, 0.7152, 0.0722), parts, strict=True)
            )
            + 0.05
        )

    pairs = [
        (ink, ground) for ink in ("text", "muted", "accent", "good", "bad") for ground in ("page", "surface", "chosen")
    ]
    for pair in pairs + [
        ("text", ground) for ground in ("quote", "passage", "current_passage", "current_match", "notice")
    ]:
        low, high = sorted(light(getattr(colours, name)) for name in pair)
        assert high / low >= 4.5, pair
