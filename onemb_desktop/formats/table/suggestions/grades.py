"""Finding the columns whose cells could be marks."""

import re
from enum import Enum, auto
from itertools import combinations

from onemb_desktop.domain.importing.mapping import TableMapping
from onemb_desktop.domain.scales.notation import read_scale
from onemb_desktop.domain.scales.scale import MOST_LEVELS, label_key
from onemb_desktop.formats.table.suggestions import clues, meanings
from onemb_desktop.formats.table.suggestions.draft import Draft
from onemb_desktop.formats.table.suggestions.meanings import as_number
from onemb_desktop.formats.table.suggestions.verdicts import verdict_in

_MISTAKABLE_COLUMNS = {
    "rater", "model", "source", "analysis_hours", "research_hours", "writing_hours", "checking_hours",
}  # fmt: skip
"""The table format's columns whose names a user might also give to a column of marks."""
_MOST_LABELS = MOST_LEVELS + 2
"""The levels, with such as N/A and “error” beside them."""
_LONGEST_LABEL = 40
_HIGHEST_SCORE = 100
_NUMBERED_CRITERION = re.compile(r"^(c|q|r|crit|criterion|rubric|item) \d+")
_REMARK = clues.any_of("note comment remark", "备注")
_WHEN = re.compile(r"ed (?:at|on)$")
_OVER_LABELS = (clues.GRADE, clues.QUALITY, clues.DERIVED, clues.MODEL_NAME)
_NAME = re.compile(r"(?:^| )(?:name|model|type|source|system|provider|by|kind|model [a-e])$")


class Grades(Enum):
    ANSWERS = auto()
    """Such as yes and no, or labels that an expert and a judge share: these are marks by their cells alone."""
    SCORES = auto()
    LABELS = auto()
    SENTENCES = auto()


def is_misnamed(draft: Draft, header: str) -> bool:
    """Say whether a column called, say, “grader” or “model” holds answers in place of what its name says."""
    column = draft.sample.values[header]
    if draft.roles[header] not in _MISTAKABLE_COLUMNS or not meanings.look_like_marks(column):
        return False
    if draft.roles[header] == "rater" and not draft.header_for("mark") and "0" in column:
        return True
    could_be_ids_or_hours = any(word[:1].isdecimal() or word in "YyNn" for word in column)
    return len(set(column)) > 1 and not could_be_ids_or_hours


def is_question(header: str) -> bool:
    """Say whether a header is worded like a criterion, or numbered like one."""
    name = clues.last_part(header)
    return len(name.split()) > 3 or name.endswith(("?", "？")) or clues.has(_NUMBERED_CRITERION, name)


def hints_at_marks(header: str) -> bool:
    patterns = (clues.GRADE, clues.QUALITY, clues.PROGRAM_WORDS, clues.DERIVED)
    return bool(clues.rater_kind(header)) or is_question(header) or any(clues.has(words, header) for words in patterns)


def find_grades(draft: Draft, said: TableMapping) -> dict[str, Grades]:
    """Return the columns with no role yet that could be marks, and the table format's own column of marks."""
    sample = draft.sample
    headers = [
        header
        for header in sample.headers
        if (header in draft.free or (draft.roles.get(header) == "mark" and header not in draft.said))
        and sample.values[header]
        and header not in sample.containers
        and not _is_about_something_else(header)
    ]
    shared = _graded_by_both({header: sample.distinct[header] for header in headers})
    found = {}
    for header in headers:
        column = sample.values[header]
        if meanings.look_like_marks(column) or header in shared or _fits(column, said):
            found[header] = Grades.ANSWERS
        elif _names_raters(draft, header):
            continue
        elif hints_at_marks(header) and (kind := _kind_of_grades(header, sample.distinct[header], column)):
            found[header] = kind
    alike = _with_like_labels(draft, [header for header in headers if header not in found], list(found))
    return {header: found.get(header, Grades.LABELS) for header in headers if header in found or header in alike}


def _names_raters(draft: Draft, header: str) -> bool:
    """Say whether a column such as “judge” says who gave the marks in the table's own column of marks."""
    marks = draft.header_for("mark")
    if not marks or draft.header_for("rater") or not clues.has(clues.RATER, clues.last_part(header)):
        return False
    cells = draft.sample.distinct[header]
    are_words = not any(cell[0].isdecimal() for cell in cells)
    return are_words and set(cells).isdisjoint(draft.sample.distinct[marks])


def _with_like_labels(draft: Draft, others: list[str], found: list[str]) -> list[str]:
    """Return the other columns that use the same few labels as one that holds grades, whatever they are called."""
    sample = draft.sample

    def labels(header: str) -> set[str]:
        return set(map(label_key, sample.distinct[header][: _MOST_LABELS + 1]))

    def share_labels(header: str, graded: str) -> bool:
        is_beside = sample.lists_of(header) == sample.lists_of(graded)
        shared = labels(header) & labels(graded)
        return (
            is_beside and len(shared) > 1 and len(labels(header) - shared) <= 1 and len(labels(graded)) <= _MOST_LABELS
        )

    return [
        header
        for header in others
        if sample.repeats(header)
        and not (clues.text_role(header) or clues.has(_NAME, clues.last_part(header)))
        and any(share_labels(header, graded) for graded in found)
    ]


def _is_about_something_else(header: str) -> bool:
    if is_question(header):
        return False
    name = clues.last_part(header)
    is_key = header.endswith(("[#]", "(key)")) or clues.has(clues.ID, name)
    return is_key or any(clues.has(words, name) for words in (clues.MEASUREMENT, clues.HOURS, _REMARK, _WHEN))


def _kind_of_grades(header: str, cells: list[str], column: list[str]) -> Grades | None:
    unexplained = [cell for cell in cells if not (meanings.standard_meaning(cell) or meanings.likely_meaning(cell))]
    numbers = [number for cell in unexplained if (number := as_number(cell)) is not None]
    name = clues.last_part(header)
    if not unexplained or (clues.has(_NAME, name) and not is_question(header)):
        return None
    if 10 * len(numbers) >= 8 * len(unexplained):
        return Grades.SCORES if all(abs(number) <= _HIGHEST_SCORE for number in numbers) else None
    if not clues.has(clues.NOTE, name) and 3 * sum(bool(verdict_in(cell)) for cell in cells) >= 2 * len(cells):
        return Grades.SENTENCES
    if len(cells) > _MOST_LABELS or max(map(len, cells)) > _LONGEST_LABEL or clues.has(clues.NOTE, name):
        return None
    if all(map(meanings.is_grade, cells)) or (len(cells) == 2 and meanings.better_of(*cells)):
        return Grades.LABELS
    names_grades = is_question(header) or any(clues.has(words, name) for words in _OVER_LABELS)
    return Grades.LABELS if names_grades and len(cells) < len(column) and not clues.text_role(header) else None


def _graded_by_both(cells_by_header: dict[str, list[str]]) -> set[str]:
    """Find columns of experts and of judges that share a few labels, which are then levels whatever they say."""
    labels = {
        header: set(map(label_key, cells))
        for header, cells in cells_by_header.items()
        if clues.rater_kind(header) and not clues.has(_NAME, header) and len(cells) <= 2 * _MOST_LABELS
    }
    graded = set()
    for first, second in combinations(labels, 2):
        are_few = len(labels[first] | labels[second]) <= _MOST_LABELS
        are_texts = clues.text_role(first) and clues.text_role(second)
        if clues.rater_kind(first) != clues.rater_kind(second) and are_few and not are_texts:
            graded |= {first, second} if len(labels[first] & labels[second]) > 1 else set()
    return graded


def _fits(column: list[str], said: TableMapping) -> bool:
    """Say whether most of a column is on a scale that the user has given or, with a cut, is numbers."""
    scales = [read_scale(scale) for scale in said.scales.values()]
    if not (scales or said.cut):
        return False
    fitting = sum(
        any(scale.answer_labelled(word) is not None for scale in scales)
        or bool(said.cut and as_number(word) is not None)
        for word in column
    )
    return 2 * fitting > len(column)
