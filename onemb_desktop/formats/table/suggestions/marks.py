"""Suggesting whose marks a column holds, and on what."""

import re
from collections import Counter
from dataclasses import dataclass

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing.mapping import (
    CRITERION_MARKS,
    DEFAULT_CRITERION,
    EXPERT,
    IGNORE,
    JUDGE,
    MODEL_MARKS,
    ON,
    RATER_ROLES,
    Suggestion,
    TableMapping,
    Topic,
    holds_marks,
    join_role,
    split_role,
)
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.table.suggestions import clues, meanings
from onemb_desktop.formats.table.suggestions.derived import find_derived
from onemb_desktop.formats.table.suggestions.draft import CRITERION_ROLES, Draft, Sample
from onemb_desktop.formats.table.suggestions.grades import Grades, hints_at_marks, is_question
from onemb_desktop.formats.table.suggestions.headers import HeaderParts, split_headers
from onemb_desktop.formats.table.suggestions.texts import has_responses, models_with_columns

_COLUMNS_BESIDE_MARKS = {"task", "model", "sample", "condition", "rater", "rater_kind", "note"}
"""A table with no known columns but these has nothing to import unless it holds marks."""
_LIKE_A_NAME = re.compile(r"[A-Z][a-z]+\.?(?: [A-Z][a-z]*\.?)?|[A-Z]{2,3}|[\u4e00-\u9fff]{2,3}")
_FLAG = re.compile(r"^(?:is|has|was|in|use|uses|needs) ")
_TIMING = clues.any_of("latency duration token execution_time")
_JUDGES_NAME = re.compile(r"(?:judge|grader|evaluator|evaluation|eval)(?: model)?(?: name)?$")


def suggest_marks(draft: Draft, grades: dict[str, Grades], said: TableMapping, *, rater_given: bool) -> None:
    """Give a role to each column of grades, and name the rater of any marks that have none."""
    rater_known = rater_given or bool(said.rater or draft.header_for("rater"))
    own_column = draft.header_for("mark")
    has_criteria = bool(draft.header_for(*CRITERION_ROLES))
    headers = _likely_marks(draft, grades)
    if own_column and not any(clues.rater_kind(header) for header in headers):
        flags = [header for header in headers if grades[header] is Grades.ANSWERS and not hints_at_marks(header)]
        headers = [header for header in headers if not (rater_known and (header in flags or has_criteria))]
    if headers and headers != [own_column] and (own_column or _is_table_of_marks(draft, headers)):
        _give_roles(draft, {header: grades[header] for header in headers}, rater_known=rater_known)
    marks = [header for header, role in draft.roles.items() if holds_marks(role)]
    if not said.sentences and any(grades.get(header) is Grades.SENTENCES for header in marks):
        reason = tr("Some marks are sentences that begin or end with the verdict.")
        draft.suggest(Suggestion(Topic.SENTENCES, "", ON, reason, needed=False))
    unnamed = [header for header in marks if split_role(draft.roles[header]).keys().isdisjoint(RATER_ROLES)]
    if unnamed and not (rater_given or said.rater):
        _suggest_rater(draft, unnamed)


def _likely_marks(draft: Draft, grades: dict[str, Grades]) -> list[str]:
    """Leave out what are more likely flags, such as `cached`, where other headers plainly are over marks."""
    settled = [header for header, role in draft.said.items() if holds_marks(role)]
    hinted = settled + [header for header in grades if hints_at_marks(header)]
    kinds = {clues.rater_kind(header) for header in hinted if not clues.has(clues.DERIVED, header)}
    has_both_kinds = EXPERT in kinds and JUDGE in kinds
    hinted_words = {word for header in hinted for word in clues.words(header).split()}

    def is_like_the_hinted(header: str) -> bool:
        if header in draft.sample.paths:
            return any(header.rpartition(".")[0] == other.rpartition(".")[0] for other in hinted)
        if _LIKE_A_NAME.fullmatch(header) or grades[header] is not Grades.ANSWERS:
            return True
        own_words = set(clues.words(header).split())
        if len(own_words) > 1 and own_words <= hinted_words:  # “ann_late”, beside “ann_tone” and “judge_late”
            return True
        return not (clues.has(_FLAG, header) or has_both_kinds or (draft.sample.paths and not any(kinds)))

    return [header for header in grades if header in hinted or not hinted or is_like_the_hinted(header)]


def _is_table_of_marks(draft: Draft, headers: list[str]) -> bool:
    """Say whether these columns are marks, and not counts, or flags on tasks or criteria such as “required”."""
    roles = {role for role in draft.roles.values() if role != IGNORE}
    has_criterion = not roles.isdisjoint(CRITERION_ROLES)
    first_column = draft.sample.distinct[headers[0]]
    if any(map(holds_marks, roles)):
        return True
    if any(clues.rater_kind(header) for header in headers) or (has_criterion and "model" in roles):
        return len(headers) > 1 or roles <= _COLUMNS_BESIDE_MARKS or has_criterion or _has_thing_to_mark(draft)
    is_hinted = any(map(hints_at_marks, headers))
    if len(headers) == 1 and not is_hinted and all(word.isdecimal() for word in first_column):
        return False
    if roles <= _COLUMNS_BESIDE_MARKS:
        return True
    if _has_thing_to_mark(draft):
        return is_hinted or len(headers) > 1
    if has_criterion and draft.sample.lists_of(headers[0]):
        return is_hinted
    reads_like_flags = all(word.casefold() in ("true", "false") for word in first_column)
    return has_criterion and len(headers) > 1 and ("weight" not in roles or not reads_like_flags)


def _has_thing_to_mark(draft: Draft) -> bool:
    return has_responses(draft) or bool(draft.header_for("model"))


@dataclass(frozen=True)
class _Table:
    """What the columns of marks show when they are taken together."""

    draft: Draft
    parts: dict[str, HeaderParts]
    kinds: dict[str, str]
    """For each header, the kind of rater that it names, or nothing."""
    rater_known: bool

    def has_criterion_column(self, header: str) -> bool:
        return any(self.draft.sample.is_around(other, header) for other in self.draft.headers_for(*CRITERION_ROLES))

    def criterion_of(self, header: str) -> str:
        """Return the rest of a rater's header if it is a criterion, and not more of the rater's name."""
        rater, rest, _ = self.parts[header]
        if not rest or self.has_criterion_column(header):
            return ""
        named = [parts for other, parts in self.parts.items() if self.kinds[other]]
        if len({parts.rest for parts in named}) == 1:
            return rest if header in self.draft.sample.paths and len(named) == len(self.parts) else ""
        if len({(parts.rater, parts.model) for parts in named}) == len(named):
            return ""
        comes_again = any(parts.rest == rest and parts.rater != rater for parts in named)
        return rest if comes_again or clues.has(clues.QUALITY, rest) or is_question(rest) else ""


def _give_roles(draft: Draft, grades: dict[str, Grades], *, rater_known: bool) -> None:
    sample = draft.sample
    settled = [header for header, role in draft.said.items() if holds_marks(role) and header in sample.values]
    has_marks_already = bool(settled) or (rater_known and bool(draft.header_for("mark")))
    left_out = find_derived(sample, list(grades), settled)
    left_out |= {header: reason for header in grades if (reason := _sums_up_others(draft, header, grades))}
    headers = [header for header in grades if header not in left_out]
    parts = split_headers([*settled, *headers], models_with_columns(draft))
    table = _Table(draft, parts, _kinds(draft, parts), rater_known)
    roles = {header: _role(table, header) for header in headers}
    roles |= {header: (IGNORE, reason) for header, reason in (left_out | _second_copies(table, roles)).items()}
    for header, (role, reason) in roles.items():
        was_always_asked = header not in sample.paths and not (rater_known and draft.header_for("mark"))
        needed = grades[header] is Grades.ANSWERS and (was_always_asked or not has_marks_already)
        draft.give(header, role, reason, needed=needed and (role != IGNORE or not settled))


def _sums_up_others(draft: Draft, header: str, grades: dict[str, Grades]) -> str:
    """Return a reason to leave out a total, or a mark that names no rater and stands outside a list of marks."""
    sample = draft.sample
    inner = [other for other in grades if sample.is_around(header, other) and not sample.is_around(other, header)]
    says_so = clues.has(clues.DERIVED, clues.last_part(header)) and not is_question(header)
    if inner and (says_so or not clues.rater_kind(header)):
        return tr("It seems to sum up the marks in the list beside it.")
    if meanings.names_total(header) and len(grades) > 1:
        return tr("Its name says that it sums up other columns.")
    return ""


def _kinds(draft: Draft, parts: dict[str, HeaderParts]) -> dict[str, str]:
    """Say of each header which kind of rater it names. A model's name is a judge's only beside something to judge."""
    kinds = {header: clues.rater_kind(split.rater) for header, split in parts.items()}
    only_models = all(clues.has(clues.MODEL_NAME, split.rater) for split in parts.values() if split.rater)
    could_be_several = len(parts) > 1 or draft.header_for(*CRITERION_ROLES)
    if only_models and could_be_several and not _has_thing_to_mark(draft) and not draft.header_for("mark"):
        return dict.fromkeys(parts, "")
    for header, role in draft.said.items():
        if header in kinds:
            kinds[header] = next((kind for kind in (EXPERT, JUDGE) if kind in split_role(role)), "")
    counts = Counter(split.rater for split in parts.values())
    for header, split in parts.items():
        if split.rater and not kinds[header] and (counts[split.rater] > 1 or split.rater.isdecimal()):
            kinds[header] = EXPERT  # a person's name, or a place in a list
    return kinds


def _role(table: _Table, header: str) -> tuple[str, str]:
    """Return a column's role and the reason for it. The role is empty where there is no guess."""
    parts = table.parts[header]
    kind = table.kinds[header]
    rater_column = table.draft.header_for("rater")
    same_kind = {table.parts[other].rater for other in table.kinds if table.kinds[other] == kind}
    is_named_in_rows = rater_column and kind == clues.rater_kind(rater_column) and len(same_kind) == 1
    is_one_field = len(same_kind) == 1 and len(set(table.kinds.values())) == 1 and header in table.draft.sample.paths
    if kind and not (is_named_in_rows or (is_one_field and "[" not in header and parts.rest)):
        names, reason = _role_of_a_rater(table, header)
    elif any(table.kinds.values()) and not kind and not table.rater_known:
        names, reason = _role_beside_raters(table, header)
    else:
        names, reason = _role_with_no_rater(table, header)
    if parts.model and IGNORE not in names and names:
        names = {kind: name for kind, name in names.items() if kind != "mark"} | {MODEL_MARKS: parts.model}
    return join_role(names), reason


def _role_of_a_rater(table: _Table, header: str) -> tuple[dict[str, str], str]:
    kind = table.kinds[header]
    parts = table.parts[header]
    if not clues.rater_kind(parts.rater):
        reason = tr("It holds marks. Nothing says whose, so check that they are a person's.")
    elif kind == EXPERT:
        reason = tr("It holds marks, and its name suggests a person.")
    else:
        reason = tr("It holds marks, and its name suggests an LLM judge.")
    name = tr("Rater {number}", number=parts.rater) if parts.rater.isdecimal() else parts.rater
    if criterion := table.criterion_of(header):
        return {kind: name, CRITERION_MARKS: criterion}, reason
    others = [split for other, split in table.parts.items() if other != header]
    has_other_criteria = any(
        table.criterion_of(other) for other in table.parts if table.parts[other].rater == parts.rater
    )
    if has_other_criteria and not parts.rest:
        return {kind: name}, reason
    is_enough = not any((split.rater, split.model) == (parts.rater, parts.model) for split in others)
    names = {kind: name if is_enough and (parts.model or header in table.draft.sample.paths) else ""}
    if table.draft.header_for(*CRITERION_ROLES) and not table.has_criterion_column(header):
        names[CRITERION_MARKS] = DEFAULT_CRITERION
    return names, reason


def _role_beside_raters(table: _Table, header: str) -> tuple[dict[str, str], str]:
    """Guess at a column that names no rater where others do: beside a judge, “label” is the expert's."""
    named = set(table.kinds.values()) - {""}
    unnamed = [other for other, kind in table.kinds.items() if not kind]
    if not hints_at_marks(header) and named != {JUDGE}:
        return {}, tr("It holds marks. Are they a person's, or an LLM judge's?")
    if len(named) > 1:
        return {IGNORE: ""}, tr("It names no rater, and other columns already have both the experts and the judges.")
    kind = JUDGE if named == {EXPERT} else EXPERT
    if kind == JUDGE:
        reason = tr("The other marks are a person's, so these may be a judge's. Check that.")
    else:
        reason = tr("The other marks are a judge's, so these may be a person's. Check that.")
    names_criterion = hints_at_marks(header) and table.parts[header].rest and not table.has_criterion_column(header)
    if len(unnamed) == 1 or not names_criterion:
        return {kind: ""}, reason
    return {CRITERION_MARKS: table.parts[header].rest}, tr("It holds marks, and is named after what they are for.")


def _role_with_no_rater(table: _Table, header: str) -> tuple[dict[str, str], str]:
    """Guess whether the header over some marks names their model or their criterion, or nothing."""
    draft = table.draft
    rest = table.parts[header].rest
    may_name_model = not _has_thing_to_mark(draft)
    if may_name_model and clues.has(clues.MODEL_NAME, header):
        return {MODEL_MARKS: ""}, tr("It holds marks, and is named after one model.")
    is_a_name = _LIKE_A_NAME.fullmatch(header) and not hints_at_marks(header)
    if is_a_name and not table.rater_known and not any(map(hints_at_marks, table.parts)):
        return {}, tr("It holds marks. Are they a person's, or an LLM judge's?")
    if rest and not table.has_criterion_column(header):
        name = rest if header in draft.sample.paths or table.kinds[header] or table.parts[header].model else ""
        return {CRITERION_MARKS: name}, tr("It holds marks, and is named after what they are for.")
    if hints_at_marks(header) or len(table.parts) == 1:
        return {"mark": ""}, tr("It holds the marks.")
    if may_name_model and table.rater_known:
        return {MODEL_MARKS: ""}, tr("It holds marks, and is named after one model.")
    return {}, tr("It holds marks. Are they a person's, or an LLM judge's?")


def _second_copies(table: _Table, roles: dict[str, tuple[str, str]]) -> dict[str, str]:
    """Of columns that give the same marks, such as a score and whether it passed, keep the plainest."""
    sample = table.draft.sample

    def plainness(header: str) -> tuple[int, bool, int]:
        cells = sample.distinct[header]
        return len(sample.values[header]), all(map(meanings.yes_or_no, cells)), -len(cells)

    first_with: dict[object, str] = {}
    kept: list[str] = []
    copies = {}
    for header in sorted(roles, key=plainness, reverse=True):
        role, _ = roles[header]
        rater, rest, model = table.parts[header]
        if not role or role == IGNORE or " (" in header:
            continue
        same_marks = role if role == "mark" else (rater.casefold(), rest.casefold(), model)
        first = first_with.setdefault((same_marks, sample.lists_of(header)), header)
        recoded = [
            other for other in kept if rater and table.parts[other].rater == rater and _recodes(sample, header, other)
        ]
        first = recoded[0] if recoded else first
        if first == header:
            kept.append(header)
        elif rater or role == "mark" or rest:
            copies[header] = tr("It seems to give the same rater's marks as {column}.", column=quoted(first, 30))
    return copies


def _recodes(sample: Sample, header: str, other: str) -> bool:
    """Say whether a column only spells out another's marks in labels of its own."""
    words = set(sample.distinct[header])
    is_plain = all(map(meanings.is_grade, words))
    return (
        not is_plain
        and len(words) > 1
        and len(sample.distinct[other]) > 1
        and words.isdisjoint(sample.distinct[other])
        and sample.determines(header, other)
    )


def _suggest_rater(draft: Draft, headers: list[str]) -> None:
    """Name the rater after the file, and guess whether that is a person."""
    sample = draft.sample
    if rater_column := draft.header_for("rater"):
        if _names_judges(rater_column, sample.distinct[rater_column]) and not draft.header_for("rater_kind"):
            reason = tr("The column {column} names LLM judges.", column=quoted(rater_column, 30))
            draft.suggest(Suggestion(Topic.RATER, "", f"{JUDGE}:{sample.title}", reason, needed=False))
        return
    judges = [name for path, name in sample.wrapper.items() if _JUDGES_NAME.search(clues.words(path))]
    kind = JUDGE if judges else _likely_kind(draft, headers)
    reason = tr("The file does not say whose marks these are. Check whether they are a person's or an LLM judge's.")
    draft.suggest(Suggestion(Topic.RATER, "", f"{kind}:{judges[0] if judges else sample.title}", reason, needed=False))


def _names_judges(header: str, names: list[str]) -> bool:
    """Say whether the raters in a column are LLM judges. People can be called graders or judges too."""
    kinds = set(map(clues.rater_kind, names))
    if clues.rater_kind(clues.last_part(header)) != JUDGE or EXPERT in kinds:
        return False
    is_called_judge = "judge" in clues.words(clues.last_part(header)).split()
    return JUDGE in kinds or (is_called_judge and not any(map(_LIKE_A_NAME.fullmatch, names)))


def _likely_kind(draft: Draft, headers: list[str]) -> str:
    sample = draft.sample
    paths = [header for header in headers if header in sample.paths and not is_question(header)]
    if kind := next(filter(None, map(clues.rater_kind, paths)), ""):
        return kind
    has_fractions = any((meanings.as_number(cell) or 0) % 1 for header in headers for cell in sample.distinct[header])
    if has_fractions or any(clues.has(clues.PROGRAM_WORDS, header) for header in headers):
        return JUDGE
    if any(clues.has(_TIMING, header) for header in sample.headers):
        return JUDGE  # a program's log
    if not clues.has(clues.MODEL_NAME, sample.title) and (kind := clues.rater_kind(sample.title)):
        return kind
    return JUDGE if sample.is_json else EXPERT
