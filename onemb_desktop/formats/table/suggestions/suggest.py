"""Suggesting, from a sample of a table, what its columns hold. Each suggestion has its reason.

The steps go from the surest signs to the least sure, and each sees the roles that those before it gave.
"""

from onemb_desktop.domain.importing.mapping import IGNORE, Suggestion, TableMapping, Topic, holds_marks
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.table.suggestions import keys, marks, task_list, texts
from onemb_desktop.formats.table.suggestions.draft import Draft, Sample
from onemb_desktop.formats.table.suggestions.grades import find_grades, is_misnamed


def suggest(sample: Sample, known: dict[str, str], said: TableMapping, *, rater_given: bool) -> list[Suggestion]:
    """Suggest what `said` leaves open. `known` has the headers that name a column of the table format."""
    draft = Draft(sample, known, said.columns)
    doubted = [header for header in known if header not in said.columns and _is_doubtful(draft, header)]
    for header in doubted:
        del draft.roles[header]
    grades = find_grades(draft, said)
    texts.suggest_files(draft)
    texts.suggest_texts(draft, grades)
    keys.suggest_names(draft, grades)
    marks.suggest_marks(draft, grades, said, rater_given=rater_given)
    texts.suggest_unnamed_texts(draft)
    texts.suggest_notes(draft)
    keys.suggest_hours(draft)
    task_list.suggest_task_fields(draft)
    keys.suggest_task(draft)
    keys.suggest_places_in_lists(draft)
    keys.suggest_from_wrapper(draft, said)
    has_marks = any(map(holds_marks, draft.roles.values()))
    for header in doubted:
        if has_marks and header in sample.unreadable and header not in draft.roles:
            draft.give(header, IGNORE, tr("Its cells are not what a column of this name holds in onemb."))

    order = {header: number for number, header in enumerate(sample.headers)}
    changes = [
        suggestion
        for suggestion in draft.suggestions.values()
        if suggestion.topic is not Topic.COLUMN or suggestion.answer != known.get(suggestion.name)
    ]
    return sorted(changes, key=lambda suggestion: order.get(suggestion.name, len(order)))


def _is_doubtful(draft: Draft, header: str) -> bool:
    """Say whether a column with a known name may hold something else."""
    sample = draft.sample
    return header in sample.unreadable or header in sample.containers or is_misnamed(draft, header)
