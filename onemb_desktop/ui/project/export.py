"""Choosing what to export."""

from pathlib import Path
from threading import Event

from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from onemb_desktop.domain.errors import CancelledError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.export import ENDINGS_BY_CONTENT, ExportContent, Exported
from onemb_desktop.domain.terms import Progress
from onemb_desktop.operations.project.export import export_to_file
from onemb_desktop.operations.project.status import list_raters
from onemb_desktop.operations.tasks.lite import has_lite_subset
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import choice
from onemb_desktop.ui.widgets.copy_and_save import sheet_kinds
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask
from onemb_desktop.ui.widgets.file_choosers import choose_kind_of_target
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import Item, column, row
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import Workspace


def _titles_and_descriptions() -> dict[ExportContent, tuple[str, str]]:
    return {
        ExportContent.MARKS: (tr("Current marks"), tr("A row for each mark, as a workbook, CSV or Parquet.")),
        ExportContent.RESULTS: (
            tr("Scores and values"),
            tr("A workbook with a row for each model, response and task."),
        ),
        ExportContent.PROJECT: (tr("The whole project"), tr("Everything, with its history, as JSON Lines.")),
        ExportContent.TASKS: (
            tr("Tasks for $OneMillion-Bench"),
            tr("Prompts and rubrics, in the layout that its tools read."),
        ),
    }


class _ExportForm:
    """The dialog and its choices. Submitting it asks for a file and exports to that."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        self._workspace = workspace
        self.exported: Exported | None = None
        self._texts = QCheckBox(tr("Include the prompts and responses"))
        self._pseudonyms = QCheckBox(tr("Replace the experts' names with pseudonyms"))
        self._lite = QCheckBox(tr("Only the Lite subset"))
        raters = [(tr("Marks: {name}", name=rater.name), rater.name) for rater in list_raters(workspace.project)]
        self._rater = choice(tr("Whose marks"), [(tr("Marks: as on Scores"), None), *raters])
        self._buttons: dict[ExportContent, QRadioButton] = {}
        options = [
            self._build_option(content, title, description)
            for content, (title, description) in _titles_and_descriptions().items()
        ]
        self.dialog = FormDialog(
            parent, tr("Export"), *options, self._lite, self._pseudonyms, verb=tr("Save as…"), submit=self._save
        )
        self._lite.setVisible(has_lite_subset(workspace.project))
        for button in self._buttons.values():
            button.toggled.connect(self._enable_choices)
        self._buttons[ExportContent.MARKS].setChecked(True)
        self._buttons[ExportContent.MARKS].setFocus()

    def _build_option(self, content: ExportContent, title: str, description: str) -> Item:
        """Make a content's radio button, with its description and its own choices indented below it."""
        self._buttons[content] = QRadioButton(title)
        details: list[Item] = [label(description, Tone.MUTED, scale=0.9)]
        if content is ExportContent.MARKS:
            details.append(self._texts)
        elif content is ExportContent.RESULTS:
            details.append(row(self._rater, None))
        return column(self._buttons[content], column(*details, spacing=4, margins=(22, 0)), spacing=2)

    def _enable_choices(self) -> None:
        self._texts.setEnabled(self._buttons[ExportContent.MARKS].isChecked())
        self._rater.setEnabled(self._buttons[ExportContent.RESULTS].isChecked())
        self._lite.setEnabled(not self._buttons[ExportContent.PROJECT].isChecked())
        self._pseudonyms.setEnabled(not self._buttons[ExportContent.TASKS].isChecked())

    def _ask_for_file(self, content: ExportContent) -> Path:
        """Ask where to save. Raises CancelledError if the user does not say."""
        kinds = sheet_kinds() | {".parquet": "Parquet", ".jsonl": "JSON Lines", ".json": "JSON"}
        offered = {ending: kinds[ending] for ending in ENDINGS_BY_CONTENT[content]}
        path = choose_kind_of_target(self.dialog, tr("Export"), offered, f"{self._workspace.project.name} {content}")
        if path is None:
            raise CancelledError
        return path

    def _save(self) -> None:
        # The choices are read here, since the export runs on another thread.
        content = next(content for content, button in self._buttons.items() if button.isChecked())
        pseudonyms = self._pseudonyms.isChecked()
        texts = self._texts.isChecked()
        rater = self._rater.currentData()
        lite = self._lite.isEnabled() and self._lite.isChecked()
        path = self._ask_for_file(content)

        def export(progress: Progress) -> Exported:
            with self._workspace.project.another_connection() as project:
                return export_to_file(
                    project,
                    path,
                    content,
                    pseudonyms=pseudonyms,
                    texts=texts,
                    rater=rater,
                    lite=lite,
                    progress=progress,
                )

        self.exported = wait_for(self.dialog, tr("Saving…"), export, cancel=Event())


def export_project(parent: QWidget, workspace: Workspace) -> None:
    """Ask what to export and where, export it, and say that it is saved."""
    form = _ExportForm(parent, workspace)
    if form.dialog.run() and form.exported:
        paragraphs = (tr("Saved as {file}", file=form.exported.path), *form.exported.warnings)
        ask(parent, "\n\n".join(paragraphs))
