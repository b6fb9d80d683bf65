"""Suggesting which columns hold prompts, responses, reference answers and notes."""

import re
from collections.abc import Collection

from onemb_desktop.domain.documents import DOCUMENT_ENDINGS
from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing.mapping import MODEL_RESPONSE, NOTE_ON, PAIR_ROLES, holds_marks, split_role
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.table.suggestions import clues
from onemb_desktop.formats.table.suggestions.draft import Draft

_RESPONSE_WORD = re.compile(r"[ _.-]*(?:responses?|answers?|outputs?|completions?|回答)[ _.-]*", re.IGNORECASE)
_SIDE = re.compile(r"(?<![^ ])[ab12](?![^ ])")
_PLACE_OR_KEY = re.compile(r"\[[#\d]+\]$")
_CONTEXT = clues.any_of("context retrieved retrieval document doc passage source chunk tool log trace error")
_GIVEN_WITH_TASK = clues.any_of("input reference attachment attached source material brief given")
_SHORTEST_PROSE = 12


def has_responses(draft: Draft) -> bool:
    return bool(draft.header_for("response", *PAIR_ROLES) or models_with_columns(draft))


def models_with_columns(draft: Draft) -> list[str]:
    """Return the models that have a column of responses."""
    named = {header: split_role(role) for header, role in draft.roles.items()}
    return [names[MODEL_RESPONSE] or header for header, names in named.items() if MODEL_RESPONSE in names]


def suggest_files(draft: Draft) -> None:
    """Take columns of documents' paths for the response or, where their headers say so, for the task's attachments."""
    for header in draft.free:
        cells = draft.sample.distinct[header]
        if 2 * sum(cell.lower().rstrip('"];').endswith(DOCUMENT_ENDINGS) for cell in cells) <= len(cells):
            continue
        if clues.has(_GIVEN_WITH_TASK, header) and not draft.header_for("attachment"):
            draft.give(header, "attachment", tr("It names files that seem to come with the task."))
        elif not clues.has(clues.MODEL_NAME, header) and not _may_have_responses(draft, header):
            draft.give(header, "response", tr("It names files, and no other column seems to be the response."))


def _may_have_responses(draft: Draft, besides: str) -> bool:
    return has_responses(draft) or any(clues.text_role(other) == "response" for other in draft.free if other != besides)


def suggest_texts(draft: Draft, grades: Collection[str]) -> None:
    """Give roles to the texts whose headers say what they are."""
    sample = draft.sample
    free = [header for header in draft.free if header not in grades and header not in sample.containers]
    texts = [header for header in free if not _PLACE_OR_KEY.search(header) and not _is_context(header)]
    roles = {header: clues.text_role(header) for header in texts}
    responses = [header for header in texts if roles[header] == "response"]
    if not has_responses(draft) and not _suggest_pair(draft, responses, grades):
        _suggest_columns_of_models(draft, texts, responses)
    if not has_responses(draft):
        _give_best(draft, responses, "response", tr("Its name says that it holds what the model wrote."))
    prompts = [header for header in texts if roles[header] == "prompt"]
    _give_best(draft, prompts, "prompt", tr("Its name says that it holds what the model was asked."))
    references = [header for header in texts if roles[header] == "reference_answer"]
    references += [header for header in responses if not clues.says_generated(header) and not sample.lists_of(header)]
    references = [header for header in references if not sample.lists_of(header)]
    _give_best(draft, references, "reference_answer", tr("It seems to hold the right answer."))


def _is_context(header: str) -> bool:
    return clues.has(_CONTEXT, header)


def _give_best(draft: Draft, headers: list[str], role: str, reason: str) -> None:
    """Give a role to the likeliest of these columns, unless another has it."""
    sample = draft.sample

    def likelihood(header: str) -> tuple[bool, bool, bool, float]:
        is_generated = role == "response" and clues.says_generated(header)
        is_named_for_it = clues.text_role(clues.last_part(header)) == role
        return is_generated, len(sample.distinct[header]) > 1, is_named_for_it, sample.mean_length(header)

    free = [header for header in headers if header not in draft.roles]
    if free and not draft.header_for(role):
        draft.give(max(free, key=likelihood), role, reason)


def _suggest_pair(draft: Draft, responses: list[str], grades: Collection[str]) -> bool:
    """Take two columns such as `response_a` and `response_b` as one response, if some mark is on both together."""
    has_marks = any(holds_marks(role) for role in draft.said.values())
    if not has_marks and all(_SIDE.search(clues.words(header)) and not clues.rater_kind(header) for header in grades):
        return False
    by_side = {found[-1]: header for header in responses if (found := _SIDE.findall(clues.words(header)))}
    for sides in ("ab", "12"):
        if by_side.keys() == set(sides):
            for side, role in zip(sides, PAIR_ROLES, strict=True):
                reason = tr("It is one of two responses that are compared.")
                draft.give(by_side[side], role, reason, needed=by_side[side] not in draft.sample.paths)
            return True
    return False


def _suggest_columns_of_models(draft: Draft, texts: list[str], responses: list[str]) -> None:
    """Find a column of responses for each model: by models' names, or by several headers of one pattern."""
    sample = draft.sample
    if draft.header_for("model"):
        return
    named = [
        header
        for header in texts
        if clues.has(clues.MODEL_NAME, header)
        and not clues.has(clues.REFERENCE, header)
        and (header in responses or not (sample.is_short(header) or clues.has(clues.NOTE, header)))
        and clues.text_role(header) in ("response", "")
    ]
    alike = [header for header in responses if _RESPONSE_WORD.sub("", header) and header not in sample.paths]
    patterns = {word.strip(" _.-").casefold() for header in alike for word in _RESPONSE_WORD.findall(header)}
    if not named and (len(alike) < 2 or len(patterns) > 1 or len(alike) < len(responses)):
        return
    for header in named or alike:
        model = _RESPONSE_WORD.sub("", header)
        role = MODEL_RESPONSE if model == header else f"{MODEL_RESPONSE}:{model}"
        needed = bool(named) and header not in sample.paths
        draft.give(header, role, tr("It holds text, and is named after one model."), needed=needed)


def suggest_unnamed_texts(draft: Draft) -> None:
    """Beside marks, take columns of prose for the response and the prompt, if no header has named those."""
    sample = draft.sample
    marks = [header for header, role in draft.roles.items() if holds_marks(role) or not role]
    if not marks:
        return
    prose = [
        header
        for header in draft.free
        if sample.is_worded(header)
        and sample.mean_length(header) >= _SHORTEST_PROSE
        and header not in sample.containers
        and not (clues.has(clues.NOTE, header) or clues.rater_kind(header) or _is_context(header))
        and not clues.has(clues.MEASUREMENT, header)
        and any(sample.is_around(header, mark) for mark in marks)
    ]
    if prose and not has_responses(draft):
        draft.give(prose[-1], "response", tr("It holds text, and no other column seems to be the response."))
    response = draft.header_for("response")
    if response in sample.headers and not draft.header_for("prompt"):
        before = [header for header in prose if header in sample.headers[: sample.headers.index(response)]]
        if before:
            draft.give(before[-1], "prompt", tr("It holds text, and comes before the response."))


def suggest_notes(draft: Draft) -> None:
    """Tie each column of reasons to the column of marks that its header is most like."""
    sample = draft.sample
    marks = [header for header, role in draft.roles.items() if holds_marks(role)]
    taken = set()
    for header in draft.free:
        if not clues.has(clues.NOTE, clues.last_part(header)) or header in sample.containers:
            continue
        own_words = set(clues.NOTE.sub("", clues.words(header)).split())
        beside = [mark for mark in marks if sample.lists_of(mark) == sample.lists_of(header)]
        alike = [mark for mark in beside if own_words <= set(clues.words(mark).split())]
        if len(alike) > 1 and not own_words:
            alike = [mark for mark in alike if "judge" in split_role(draft.roles[mark])]
        if len(alike) == 1 and alike[0] not in taken:
            taken.add(alike[0])
            reason = tr("It seems to give the reasons for the marks in {column}.", column=quoted(alike[0], 30))
            draft.give(header, f"{NOTE_ON}:{alike[0]}", reason)
