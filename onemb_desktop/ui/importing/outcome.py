"""The cards in which the import dialog tells what a rehearsal came to."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QApplication, QWidget

from onemb_desktop.domain.errors import InputError, MissingRaterError, ProblemsError, first_few, quoted
from onemb_desktop.domain.importing.records import ImportResult
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.importing.import_files import Rehearsal
from onemb_desktop.summaries.importing.import_result import changes_table, import_notes
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import button, paragraph_field
from onemb_desktop.ui.widgets.labels import label, notice
from onemb_desktop.ui.widgets.layouts import card, row
from onemb_desktop.ui.widgets.table import TableView


def questions_card(questions: list[str], go_to_next: Callable[[], None]) -> QWidget:
    names = first_few([quoted(question, 28) for question in questions])
    onward = button(tr("Go to the next question"), go_to_next, "link")
    return card(label(names), title=tr("Still to answer"), actions=[onward])


def decision_card(error: InputError, decide: Callable[[], None]) -> QWidget:
    """Offer to say whose the marks are, or what becomes of old ones."""
    verb = tr("Say whose marks these are…") if isinstance(error, MissingRaterError) else tr("Decide…")
    return card(label(str(error)), row(button(verb, decide, "primary"), None))


def problems_card(error: InputError, check_again: Callable[[], None]) -> QWidget:
    text = "\n".join(error.problems) if isinstance(error, ProblemsError) else str(error)
    problems = paragraph_field(tr("Problems"), text)
    problems.setReadOnly(True)
    problems.setMinimumHeight(4 * problems.fontMetrics().lineSpacing())
    copy = button(tr("Copy"), lambda: QApplication.clipboard().setText(text), "link")
    again = row(
        label(tr("Correct the files and save them, then:"), Tone.MUTED, wrap=False),
        button(tr("Check again"), check_again),
        None,
    )
    return card(problems, again, title=tr("Problems and conflicts"), actions=[copy])


def changes_card(result: ImportResult) -> QWidget:
    table = changes_table(result)
    if not table.rows:
        return card(label(tr("There is nothing new to import.")))
    return card(TableView(replace(table, title=tr("Changes"))), title=tr("What would be imported"))


def notes_notice(rehearsal: Rehearsal) -> QWidget | None:
    """List the warnings. Where there is only one table, they do not repeat its name."""
    notes = import_notes(rehearsal.result)
    if not notes:
        return None
    if len(rehearsal.result.files) == len(rehearsal.sheets) == 1:
        notes = [note.removeprefix(f"{rehearsal.sheets[0].name}: ") for note in notes]
    return notice("\n".join(f"• {note}" for note in notes))
