"""The form in which the lead says what work to assign, and what its packets hold."""

import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from enum import StrEnum

from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.runs import RunScope
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.status import ProjectStatus
from onemb_desktop.domain.team.assignments import USUAL_QUALIFICATION_SIZE, Assignment, Expert, WorkSource
from onemb_desktop.domain.team.packets import PacketState
from onemb_desktop.ui.widgets.controls import choice, field, paragraph_field, select
from onemb_desktop.ui.widgets.dialogs import form
from onemb_desktop.ui.widgets.labels import tip
from onemb_desktop.ui.widgets.layouts import row

_USUAL_DRAW = 30


class _Work(StrEnum):
    """What the lead can choose under Work."""

    SELECTED = "selected"
    SAMPLE = "sample"
    HOURS_SAMPLE = "hours-sample"
    ALL = "all"
    DRAW = "draw"
    QUALIFICATION = "qualification"


_SOURCES = {
    _Work.SELECTED: WorkSource.ALL,
    _Work.SAMPLE: WorkSource.SAMPLE,
    _Work.HOURS_SAMPLE: WorkSource.SAMPLE,
    _Work.ALL: WorkSource.ALL,
    _Work.DRAW: WorkSource.SAMPLE,
    _Work.QUALIFICATION: WorkSource.QUALIFICATION,
}


def _number_box(name: str, *, value: int, most: int, suffix: str = "") -> QSpinBox:
    box = QSpinBox(minimum=1, maximum=max(most, 1), value=value, suffix=suffix)
    box.setAccessibleName(name)
    return box


def _work_box(sampled: int, drawn_for_hours: int) -> QComboBox:
    options = []
    if sampled:
        sample = trn("The random sample, {n} response", "The random sample, {n} responses", sampled)
        options.append((sample, _Work.SAMPLE.value))
    if drawn_for_hours:
        sample = trn("The sample for hours, {n} task", "The sample for hours, {n} tasks", drawn_for_hours)
        options.append((sample, _Work.HOURS_SAMPLE.value))
    options += [
        (tr("All responses or tasks"), _Work.ALL.value),
        (tr("Draw more into the sample") if sampled else tr("Draw a random sample"), _Work.DRAW.value),
        (tr("A qualification test"), _Work.QUALIFICATION.value),
    ]
    return choice(tr("Work"), options)


def _filter_box(everything: str, names: Sequence[str]) -> QComboBox:
    box = choice(everything, [(everything, ""), *((name, name) for name in names)])
    box.setMaximumWidth(135)
    return box


def _parse_due_date(typed: str) -> date | None:
    if not typed:
        return None
    try:
        year, month, day = map(int, re.split(r"[-/. ]+", typed))
        due = date(year, month, day)
    except (ValueError, OverflowError):
        due = None
    if due is None or due < datetime.now().astimezone().date():
        raise InputError(tr("{value} is not a date from today on. Write it as year-month-day.", value=quoted(typed)))
    return due


class AssignmentForm:
    """Shows only the rows that apply to the chosen work. Call `show_rows_that_apply` once `layout` is in a dialog."""

    def __init__(
        self,
        counts: ProjectStatus,
        filter_choices: Mapping[str, Sequence[str]],
        *,
        has_lite: bool,
        drawn_for_hours: int,
        instructions: str,
        reassigning: PacketState | None,
    ) -> None:
        """Make the fields. `reassigning` is a packet whose unfinished work is handed on."""
        self._reassigning = reassigning
        self._selected_tasks: tuple[str, ...] = ()
        self._work = _work_box(counts.sampled, drawn_for_hours)
        self._size = _number_box(tr("Responses"), value=_USUAL_DRAW, most=counts.readable)
        self._filters = {
            "domain": _filter_box(tr("All domains"), filter_choices["domain"]),
            "subset": _filter_box(tr("All subsets"), filter_choices["subset"]),
            "model": _filter_box(tr("All models"), filter_choices["model"]),
        }
        self._useful_filters = {key for key in self._filters if len(filter_choices[key]) > 1}
        self._has_lite = has_lite
        self._lite = QCheckBox(tr("Only the Lite subset"))
        self._ask_for = choice(
            tr("Ask for"), ((tr("Marks"), "marks"), (tr("Estimates of hours"), "hours"), (tr("Both"), "both"))
        )
        select(self._ask_for, "marks" if counts.readable else "hours")
        self.overlap = _number_box(tr("Experts for each"), value=1, most=99)
        self._pass_percent = _number_box(tr("Must match"), value=80, most=100, suffix="%")
        self._again = QCheckBox(tr("Ignore other experts' work"))
        self._again.setToolTip(tip(tr("Otherwise anybody who has finished a response, or has it in a packet, counts.")))
        self._due = field(tr("Due"), placeholder=tr("Optional; year-month-day"))
        self.instructions = paragraph_field(
            tr("Instructions"), instructions, placeholder=tr("Shown to each expert in their packet"), lines=4
        )
        self._passphrase = field(tr("Passphrase"), placeholder=tr("Optional; for encryption"))
        self._reference_answers = QCheckBox(tr("Include the tasks' reference answers"))
        self.side_by_side = QCheckBox(tr("Allow marking side by side"))
        self.side_by_side.setToolTip(tip(tr("It is quicker, but one response can colour the marks on another.")))
        self.side_by_side.setChecked(reassigning is None or reassigning.brief.side_by_side)
        self._has_declined = reassigning is not None and bool(reassigning.tally.declined)
        self._declined_only = QCheckBox(tr("Only the declined tasks"))
        self._declined_only.setChecked(self._has_declined)
        self._lay_out()
        self._work.currentIndexChanged.connect(self.show_rows_that_apply)

    def _lay_out(self) -> None:
        self._size_row = row(self._size, None)
        self._filter_row = row(*self._filters.values(), None, spacing=4)
        self._overlap_row = row(self.overlap, self._again, None)
        self._pass_row = row(self._pass_percent, None)
        self.layout = form(
            (tr("Work"), self._work),
            (tr("Responses"), self._size_row),
            (tr("Only"), self._filter_row),
            ("", self._lite),
            ("", self._declined_only),
            (tr("Ask for"), self._ask_for),
            (tr("Experts for each"), self._overlap_row),
            (tr("Must match"), self._pass_row),
            (tr("Due"), self._due),
            (tr("Instructions"), self.instructions),
            (tr("Passphrase"), self._passphrase),
            ("", self._reference_answers),
            ("", self.side_by_side),
        )

    def _chosen_work(self) -> _Work | None:
        """Return what is chosen under Work; None when reassigning, which leaves no choice."""
        return None if self._reassigning else _Work(self._work.currentData())

    def show_rows_that_apply(self) -> None:
        work = self._chosen_work()
        is_qualification = work is _Work.QUALIFICATION
        is_shared_out = work in (_Work.SELECTED, _Work.SAMPLE, _Work.HOURS_SAMPLE, _Work.ALL, _Work.DRAW)
        has_scope = work in (_Work.SAMPLE, _Work.HOURS_SAMPLE, _Work.ALL, _Work.QUALIFICATION)
        can_filter = has_scope and bool(self._useful_filters)
        self.layout.setRowVisible(self._work, work is not None)
        self.layout.setRowVisible(self._size_row, work in (_Work.DRAW, _Work.QUALIFICATION))
        self.layout.setRowVisible(self._filter_row, can_filter)
        self.layout.setRowVisible(self._lite, has_scope and self._has_lite)
        self.layout.setRowVisible(self._declined_only, self._has_declined)
        self.layout.setRowVisible(self._ask_for, is_shared_out and work is not _Work.HOURS_SAMPLE)
        self.layout.setRowVisible(self._overlap_row, is_shared_out)
        self.layout.setRowVisible(self._pass_row, is_qualification)
        for key, box in self._filters.items():
            box.setVisible(can_filter and key in self._useful_filters)
        self._size.setValue(USUAL_QUALIFICATION_SIZE if is_qualification else _USUAL_DRAW)

    def choose_hours_sample(self) -> None:
        select(self._work, _Work.HOURS_SAMPLE.value)

    def choose_tasks(self, keys: Sequence[str]) -> None:
        """Offer these tasks as the work, and choose them."""
        self._selected_tasks = tuple(keys)
        title = trn("The {n} selected task", "The {n} selected tasks", len(keys))
        self._work.insertItem(0, title, _Work.SELECTED.value)
        self._work.setCurrentIndex(0)

    def passphrase(self) -> str | None:
        return self._passphrase.text() or None

    def assignment(self, experts: tuple[Expert, ...], lead: str) -> Assignment:
        """Read the form. A hidden filter or size counts for nothing."""
        work = self._chosen_work()
        ask_for = "hours" if work is _Work.HOURS_SAMPLE else self._ask_for.currentData()
        filters = {key: box.currentData() for key, box in self._filters.items() if box.isVisible()}
        return Assignment(
            experts=experts,
            source=WorkSource.UNFINISHED if work is None else _SOURCES[work],
            scope=RunScope(
                tasks=self._selected_tasks if work is _Work.SELECTED else (),
                lite=self._lite.isVisible() and self._lite.isChecked(),
                **filters,
            ),
            draw=self._size.value() if self._size.isVisible() else None,
            packet=self._reassigning.number if self._reassigning else None,
            declined_only=self._declined_only.isChecked(),
            overlap=self.overlap.value(),
            again=self._again.isChecked(),
            marks=ask_for != "hours" or work is _Work.QUALIFICATION,
            hours=ask_for != "marks",
            lead=lead,
            instructions=self.instructions.toPlainText(),
            due=_parse_due_date(self._due.text().strip()),
            reference_answers=self._reference_answers.isChecked(),
            side_by_side=self.side_by_side.isChecked(),
            pass_share=self._pass_percent.value() / 100,
        )
