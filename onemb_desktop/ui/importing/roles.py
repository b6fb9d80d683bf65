"""The roles that a column can have, in words, and the form for the names that go with one."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing import mapping
from onemb_desktop.domain.importing.mapping import CRITERION_MARKS, MODEL_MARKS, NOTE_ON, join_role, split_role
from onemb_desktop.domain.language import tr
from onemb_desktop.ui.widgets.controls import choice, field, select
from onemb_desktop.ui.widgets.dialogs import FormDialog, form


def role_options() -> list[tuple[str, str]]:
    """Return the title and value of each role, the usual ones first."""
    named = {
        mapping.IGNORE: tr("Not used"),
        mapping.EXPERT: tr("Expert's marks"),
        mapping.JUDGE: tr("Judge's verdicts"),
        mapping.RULING: tr("The ruling"),
        "task": tr("Task's id"),
        "prompt": tr("Prompt"),
        mapping.TASK_PROMPT: tr("Prompt and task"),
        "response": tr("Response"),
        mapping.TASK_RESPONSE: tr("Response and task"),
        "model": tr("Model's name"),
        "criterion_text": tr("Criterion"),
        "criterion": tr("Criterion's id"),
        "weight": tr("Weight"),
        "mark": tr("Mark"),
        "rater": tr("Rater's name"),
        "rater_kind": tr("Expert or judge"),
        CRITERION_MARKS: tr("Criterion's marks"),
        MODEL_MARKS: tr("Model's marks"),
        mapping.MODEL_RESPONSE: tr("Model's response"),
        "response-a": tr("Response A"),
        "response-b": tr("Response B"),
        "reference_answer": tr("Right answer"),
        "attachment": tr("Task's attachments"),
        NOTE_ON: tr("Reasons"),
        "note": tr("Note on the row"),
        "hours": tr("Hours of work"),
        mapping.EXPERT_HOURS: tr("An expert's hours"),
        "title": tr("Task's title"),
        "domain": tr("Domain"),
        "scale": tr("Criterion's scale"),
        "level_guide": tr("When to give each level"),
        "allow_na": tr("Whether it allows N/A"),
        "system_prompt": tr("System prompt"),
        "subset": tr("Subset"),
        "tags": tr("Tags"),
        "scheme": tr("Scoring scheme"),
        "as_of": tr("Date that it holds for"),
        "time_sensitivity": tr("Time sensitivity"),
        "criterion_type": tr("Criterion's type"),
        "rationale": tr("Criterion's rationale"),
        "parent": tr("Criterion above it"),
        "sample": tr("Number of the response"),
        "condition": tr("Condition"),
        "cost": tr("Response's cost"),
        "kind": tr("Mark or ruling"),
        "blind": tr("Whether it was blind"),
        "blind_mark": tr("Earlier blind mark"),
        "provenance": tr("Whether it is simulated"),
        "audit_caveat": tr("Caveat on the audit"),
        "repeat": tr("Number of the repeat"),
        "hours_low": tr("Fewest hours"),
        "hours_high": tr("Most hours"),
        "research_hours": tr("Hours of research"),
        "analysis_hours": tr("Hours of analysis"),
        "writing_hours": tr("Hours of writing"),
        "checking_hours": tr("Hours of checking"),
        "occupation": tr("Occupation"),
        "wage": tr("Wage"),
        "currency": tr("Currency"),
        "per": tr("Wage's period"),
        "benefits_included": tr("Includes benefits"),
        "statistic": tr("Wage figure"),
        "wage_industry": tr("Wage's industry"),
        "source": tr("Source of the wage"),
        "region": tr("Region"),
        "year": tr("Year"),
        "value": tr("Task's value"),
    }
    return [(text, role) for role, text in named.items()]


def main_kind(role: str) -> str:
    """Return what a role's box shows of it: the rater's kind, where it has several parts."""
    names = split_role(role)
    if names.keys().isdisjoint(mapping.WIDE_ROLES):
        return role
    return next(kind for kind in mapping.WIDE_ROLES if kind in names)


def with_main_kind(role: str, kind: str) -> str:
    """Change what a role's box shows. Another kind of rater keeps the names that were given."""
    names = split_role(role)
    if kind not in mapping.RATER_ROLES or not mapping.holds_marks(role) or role == "mark":
        return kind
    rater = next((names.pop(held) for held in mapping.RATER_ROLES if held in names), "")
    return join_role({kind: rater} | {other: name for other, name in names.items() if name})


def names_in(role: str, header: str) -> str:
    """Return the rater, criterion and model that a role names, as in “Ann · Clarity”; nothing if it takes none."""
    names = split_role(role)
    return " · ".join(names[kind] or header for kind in mapping.WIDE_ROLES if kind in names)


def ask_names(parent: QWidget, header: str, role: str, mark_headers: Sequence[str]) -> str | None:
    """Ask for the names that go with a role, and return the role with them."""
    names = split_role(role)
    main = main_kind(role)
    title = tr("Names for {column}", column=quoted(header))
    if main == NOTE_ON:
        marks = choice(tr("Notes on"), [(other, other) for other in mark_headers])
        select(marks, names[NOTE_ON])
        dialog = FormDialog(parent, title, form((tr("Notes on"), marks)), verb=tr("Apply"))
        return f"{NOTE_ON}:{marks.currentData()}" if dialog.run() else None
    captions = {
        **dict.fromkeys((*mapping.RATER_ROLES, mapping.EXPERT_HOURS), tr("Rater's name")),
        CRITERION_MARKS: tr("Criterion"),
        **dict.fromkeys((MODEL_MARKS, mapping.MODEL_RESPONSE), tr("Model")),
    }
    kinds = dict.fromkeys((main, CRITERION_MARKS, MODEL_MARKS) if mapping.holds_marks(role) else (main,))
    fields = {kind: field(captions[kind], names.get(kind, ""), tr("Only if the column is for one")) for kind in kinds}
    for kind in names:
        fields[kind].setText(names[kind] or header)
    fields[main].selectAll()
    rows = form(*((captions[kind], fields[kind]) for kind in kinds))
    if not FormDialog(parent, title, rows, verb=tr("Apply")).run():
        return None
    typed = {kind: fields[kind].text().strip() for kind in kinds}
    return join_role({kind: name for kind, name in typed.items() if name or kind == main})
