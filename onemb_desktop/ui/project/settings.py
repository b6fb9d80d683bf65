"""The project's settings."""

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.settings import change_settings, describe, read_settings
from onemb_desktop.summaries.parts.numerals import plain
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.basics import choice, column, field, frame, label, select, tab_bar
from onemb_desktop.ui.widgets.dialogs import FormDialog, form


def edit_settings(parent: QWidget, project: OpenProject) -> bool:
    now, about = read_settings(project).by_name(), describe()
    options = {
        "value_basis": ((tr("The estimate"), "estimate"), (tr("The value given directly"), "given")),
        **{name: ((tr("No"), "false"), (tr("Yes"), "true")) for name, value in now.items() if isinstance(value, bool)},
    }
    inputs: dict[str, QLineEdit | QComboBox] = {}
    for name, value in now.items():
        if name in options:
            inputs[name] = box = choice(about[name].label, options[name])
            select(box, str(value).lower())
        else:
            inputs[name] = field(about[name].label, f"{plain(100 * value)}%" if name == "pass_mark" else str(value))

    def save() -> None:
        typed = {name: box.text() if isinstance(box, QLineEdit) else box.currentData() for name, box in inputs.items()}
        change_settings(project, typed)

    groups = {
        tr("Marking"): ("pass_mark", "approved_only", "require_note", "random_sample"),
        tr("Judges"): ("kappa_bar", "epsilon", "local_only"),
        tr("Value"): ("benefits_factor", "hours_per_year", "value_basis"),
    }
    tabs, pages = tab_bar(groups), []
    for names in groups.values():
        rows = (
            (
                about[name].label,
                column(inputs[name], label(about[name].help, Tone.MUTED, scale=0.9, wrap=False), spacing=2),
            )
            for name in names
        )
        pages.append(frame(column(form(*rows), None)))

    def turn_to(chosen: int) -> None:
        for page in pages:
            page.hide()
        pages[chosen].show()

    tabs.currentChanged.connect(turn_to)
    dialog = FormDialog(parent, tr("Project settings"), tabs, *pages, verb=tr("Save"), submit=save)
    turn_to(0)
    inputs["pass_mark"].setFocus()
    return dialog.run()
