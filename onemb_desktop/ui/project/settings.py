"""The project's settings."""

from typing import Any

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.settings import SettingDescription, change_settings, describe, read_settings
from onemb_desktop.summaries.parts.numerals import plain
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import choice, field, select, tab_bar
from onemb_desktop.ui.widgets.dialogs import FormDialog, form, resize_within_screen
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column, frame

_Input = QLineEdit | QComboBox


def _names_by_tab() -> dict[str, tuple[str, ...]]:
    return {
        tr("Marking"): ("pass_mark", "approved_only", "require_note", "allow_na", "random_sample"),
        tr("Judges"): ("kappa_bar", "score_allowance", "epsilon", "local_only"),
        tr("Value"): ("benefits_factor", "hours_per_year", "value_basis"),
    }


def _build_input(name: str, title: str, value: Any) -> _Input:
    """Make a setting's input, which shows its present value."""
    if name == "value_basis":
        options = [(tr("The estimate"), "estimate"), (tr("The value given directly"), "given")]
    elif isinstance(value, bool):
        options = [(tr("No"), "false"), (tr("Yes"), "true")]
    elif name == "pass_mark":
        return field(title, f"{plain(100 * value)}%")
    else:
        return field(title, str(value))
    box = choice(title, options)
    select(box, str(value).lower())
    return box


def _entered_text(widget: _Input) -> str:
    return widget.text() if isinstance(widget, QLineEdit) else str(widget.currentData())


def _build_tab(
    names: tuple[str, ...], inputs: dict[str, _Input], descriptions: dict[str, SettingDescription]
) -> QWidget:
    rows = []
    for name in names:
        help_label = label(descriptions[name].help, Tone.MUTED, scale=0.9, wrap=False)
        rows.append((descriptions[name].label, column(inputs[name], help_label, spacing=2)))
    return frame(column(form(*rows), None))


def edit_settings(parent: QWidget, project: OpenProject) -> bool:
    """Let the user change the settings, and return whether they saved them."""
    descriptions = describe()
    current = read_settings(project).by_name()
    inputs = {name: _build_input(name, descriptions[name].label, value) for name, value in current.items()}
    tabs = tab_bar(_names_by_tab())
    pages = [_build_tab(names, inputs, descriptions) for names in _names_by_tab().values()]

    def show_page(index: int) -> None:
        for page in pages:
            page.hide()
        pages[index].show()

    def save() -> None:
        change_settings(project, {name: _entered_text(widget) for name, widget in inputs.items()})

    tabs.currentChanged.connect(show_page)
    dialog = FormDialog(parent, tr("Project settings"), tabs, *pages, verb=tr("Save"), submit=save)
    show_page(0)
    resize_within_screen(dialog, dialog.sizeHint().width(), dialog.sizeHint().height())
    inputs["pass_mark"].setFocus()
    return dialog.run()
