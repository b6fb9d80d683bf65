"""Choosing what to export."""

from threading import Event

from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from onemb_desktop.domain.errors import CancelledError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress
from onemb_desktop.operations.project.export import ENDINGS, Content, Exported, export
from onemb_desktop.operations.project.status import list_raters
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.basics import Item, choice, column, label, row
from onemb_desktop.ui.widgets.copy_and_save import sheet_kinds
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, choose_kind_of_target, wait_for
from onemb_desktop.ui.workspace import Workspace


def export_project(parent: QWidget, workspace: Workspace) -> None:
    about = {
        Content.MARKS: (tr("Current marks"), tr("A row for each mark, as a workbook, CSV or Parquet.")),
        Content.RESULTS: (tr("Scores and values"), tr("A workbook with a row for each model, response and task.")),
        Content.PROJECT: (tr("The whole project"), tr("Everything, with its history, as JSON Lines.")),
        Content.TASKS: (
            tr("Tasks for $OneMillion-Bench"),
            tr("Prompts and rubrics, in the layout that its tools read."),
        ),
    }
    kinds = sheet_kinds() | {".parquet": "Parquet", ".jsonl": "JSON Lines", ".json": "JSON"}
    options = {content: QRadioButton(title) for content, (title, _) in about.items()}
    texts, hidden = (
        QCheckBox(tr("Include the prompts and responses")),
        QCheckBox(tr("Replace the experts' names with pseudonyms")),
    )
    named = ((tr("Marks: {name}", name=one.name), one.name) for one in list_raters(workspace.project))
    rater = choice(tr("Whose marks"), [(tr("Marks: as on Scores"), None), *named])
    saved: list[Exported] = []

    def chosen() -> Content:
        return next(content for content, option in options.items() if option.isChecked())

    def arrange() -> None:
        texts.setEnabled(options[Content.MARKS].isChecked())
        rater.setEnabled(options[Content.RESULTS].isChecked())
        hidden.setEnabled(not options[Content.TASKS].isChecked())

    def save() -> None:
        content, wanted = chosen(), (hidden.isChecked(), texts.isChecked(), rater.currentData())
        offered = {ending: kinds[ending] for ending in ENDINGS[content]}
        if (
            path := choose_kind_of_target(dialog, tr("Export"), offered, f"{workspace.project.name} {content}")
        ) is None:
            raise CancelledError

        def work(progress: Progress) -> Exported:
            with workspace.project.another_connection() as project:
                return export(
                    project, path, content, pseudonyms=wanted[0], texts=wanted[1], rater=wanted[2], progress=progress
                )

        saved.append(wait_for(dialog, tr("Saving…"), work, cancel=Event()))

    more: dict[Content, list[Item]] = {Content.MARKS: [texts], Content.RESULTS: [row(rater, None)]}
    rows = (
        column(
            options[content],
            column(label(words, Tone.MUTED, scale=0.9), *more.get(content, ()), spacing=4, margins=(22, 0)),
            spacing=2,
        )
        for content, (_, words) in about.items()
    )
    dialog: FormDialog = FormDialog(parent, tr("Export"), *rows, hidden, verb=tr("Save as…"), submit=save)
    for option in options.values():
        option.toggled.connect(arrange)
    options[Content.MARKS].setChecked(True)
    options[Content.MARKS].setFocus()
    if dialog.run():
        ask(parent, "\n\n".join((tr("Saved as {file}", file=saved[0].path), *saved[0].warnings)))
