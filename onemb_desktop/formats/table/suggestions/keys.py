"""Suggesting which columns say what a row is about: its task, criterion, model and rater."""

import re
from collections.abc import Collection

from onemb_desktop.domain.importing.mapping import (
    EXPERT,
    EXPERT_HOURS,
    IGNORE,
    JUDGE,
    TASK_PROMPT,
    TASK_RESPONSE,
    Suggestion,
    TableMapping,
    Topic,
    holds_marks,
    split_role,
)
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.table import columns
from onemb_desktop.formats.table.suggestions import clues
from onemb_desktop.formats.table.suggestions.draft import CRITERION_ROLES, Draft
from onemb_desktop.formats.table.suggestions.meanings import as_number
from onemb_desktop.formats.table.suggestions.texts import has_responses

_TASK_DETAILS = ("title", "reference_answer", "domain", "subset", "tags", "system_prompt")
_MODEL = re.compile(
    r"^(?:(?!judge|grad|eval|scor|crit)[a-z]+ )?(?:model|system|generator|llm|provider)(?: name| id| key)?$"
)
_NAME_IN_A_LIST = re.compile(r"^(?:name|key|text|title|description|statement|question|id)$")
_TASK_NOUN = clues.any_of("task question prompt problem example case item matter ticket instance query qid", "编号")
_PLAINLY_TASKS = {"case", "caseid", "item", "itemid", "matter", "qid", "exampleid", "sampleid", "problemid", "编号"}
"""Marks are never imported with made-up ids beside such a column, unless the user says so."""
_OTHER_NOUN = clues.any_of("sample trace text doc document conversation dialogue test record custom row response")
_GROUP_OF_TASKS = clues.any_of("category topic type domain subject group split run")
_NOT_A_TASK = clues.any_of(
    "user session project experiment config queue parent span observation dataset org model annotator rater judge"
    " criterion rubric batch request unnamed xact log"
)
_SINGLE_NAME = re.compile(r"[\w.+-]{1,40}", re.ASCII)
_HOURS_WORD = re.compile(r"[ _.(（\[-]*(?:\b|(?<=_))(?:hours?|hrs?|工时|小时)(?:\b|(?=_))[ _.)）\]-]*", re.IGNORECASE)


def _is_key(header: str) -> bool:
    return header.endswith(("[#]", "(key)"))


def suggest_names(draft: Draft, grades: Collection[str]) -> None:
    """Find the columns that name each row's rater, criterion and model, beside its marks or texts."""
    sample = draft.sample
    anchors = [*grades, *draft.headers_for("response"), *(name for name in draft.said if holds_marks(draft.said[name]))]
    for header in list(draft.roles):
        if draft.roles[header] == "criterion" and sample.is_worded(header) and not draft.header_for("criterion_text"):
            draft.give(header, "criterion_text", tr("Its cells are sentences, and not ids."))
    for header in draft.free:
        if header in grades or header in sample.containers:
            continue
        beside = [anchor for anchor in anchors if sample.is_around(header, anchor)]
        marks_beside = [anchor for anchor in beside if draft.roles.get(anchor) != "response"]
        role, reason = _role_of_name(draft, header, marks_beside)
        is_rubric = role in (*CRITERION_ROLES, "weight") and clues.has(clues.CRITERION, header)
        if role and (beside or is_rubric) and _is_open(draft, header, role):
            draft.give(header, role, reason)


def _is_open(draft: Draft, header: str, role: str) -> bool:
    """Say whether no other column has this role, but in another list."""
    sample = draft.sample
    others = draft.headers_for(role)
    return not any(sample.is_around(other, header) or sample.is_around(header, other) for other in others)


def _role_of_name(draft: Draft, header: str, marks: list[str]) -> tuple[str, str]:
    sample = draft.sample
    cells = sample.distinct[header]
    name = clues.words(clues.last_part(header))
    if _is_key(header):
        return _role_of_key(draft, header, marks)
    if marks and {clues.kind_of_source(cell) for cell in cells} == {"expert", "judge"}:
        return "rater_kind", tr("It says whether each mark is a person's or a program's.")
    if marks and clues.RATER.search(name) and sample.is_short(header):
        return "rater", tr("It names who gave each mark.")
    if _MODEL.search(name) and sample.is_short(header):
        return "model", tr("It names the model that answered.")
    if _names_criteria(draft, header, marks):
        role = _criterion_role(draft, header)
        return role, tr("It says what each mark is for.")
    column = columns.column_named(clues.last_part(header)) if header in sample.paths else None
    is_weight = column == "weight" and all(as_number(cell) is not None for cell in cells)
    if column == "domain" or (is_weight and sample.lists_of(header)):
        return column or "", tr("Its name says so.")
    return "", ""


def _criterion_role(draft: Draft, header: str) -> str:
    has_phrases = draft.sample.is_worded(header) or any(" " in cell for cell in draft.sample.distinct[header])
    return "criterion_text" if has_phrases else "criterion"


def _names_criteria(draft: Draft, header: str, marks: list[str]) -> bool:
    sample = draft.sample
    name = clues.words(clues.last_part(header))
    is_numbers = all(as_number(cell) is not None for cell in sample.distinct[header])
    if is_numbers and not clues.has(clues.ID, name):
        return False
    if clues.has(clues.CRITERION, name) and not clues.has(clues.NOTE, name) and not name.endswith(("type", "tags")):
        return bool(marks or sample.lists_of(header))
    if not _NAME_IN_A_LIST.search(name):
        return False
    if not sample.lists_of(header):
        return bool(marks) and name in ("name", "key") and sample.repeats(header) and not has_responses(draft)
    within = [other for other in draft.headers_for("response", "prompt") if sample.is_around(header, other)]
    is_of_marks = any(sample.lists_of(mark) == sample.lists_of(header) for mark in marks) and name != "id"
    return not within and (is_of_marks or clues.has(clues.CRITERION, header))


def _role_of_key(draft: Draft, header: str, marks: list[str]) -> tuple[str, str]:
    """Guess what the keys of an object are. Places in a list, and a key for each row, are left for later."""
    sample = draft.sample
    keys = sample.distinct[header]
    response = draft.header_for("response")
    if all(key.isdecimal() for key in keys) or not (sample.lists_of(header) or sample.repeats(header)):
        return "", ""
    if not sample.lists_of(header) and not all(map(clues.rater_kind, keys)):
        return "", ""
    if response and sample.lists_of(response) == sample.lists_of(header) and not sample.determines(response, header):
        return "rater", tr("It names who gave each mark.")
    if response and sample.is_around(header, response):
        return "model", tr("It names the model that answered.")
    fields_are_criteria = any(clues.has(clues.QUALITY, clues.last_part(mark)) for mark in marks) and len(marks) > 1
    if marks and (all(map(clues.rater_kind, keys)) or fields_are_criteria):
        return "rater", tr("It names who gave each mark.")
    role = _criterion_role(draft, header)
    return (role, tr("It says what each mark is for.")) if marks else ("", "")


def suggest_places_in_lists(draft: Draft) -> None:
    """Where nothing else tells a list's items apart, their places in it do."""
    sample = draft.sample
    for key in filter(_is_key, draft.free):
        inside = {role for header, role in draft.roles.items() if sample.lists_of(header) == sample.lists_of(key)}
        if not sample.lists_of(key) or not inside.isdisjoint(("task", TASK_PROMPT, "model", "rater", *CRITERION_ROLES)):
            continue
        if "response" in inside:
            role = "sample"
        elif any(map(holds_marks, inside)):
            names_raters = any(role.startswith(("expert", "judge")) for role in inside)
            role = "criterion" if names_raters or clues.has(clues.CRITERION, key) else "rater"
        else:
            continue
        if _is_open(draft, key, role):
            draft.give(key, role, tr("Only their places in the list tell these apart."))


def suggest_hours(draft: Draft) -> None:
    """Find columns such as “Ann (hrs)”."""
    sample = draft.sample
    timed = [header for header in draft.free if clues.has(clues.HOURS, header) and not sample.lists_of(header)]
    timed = [header for header in timed if all(cell[0].isdecimal() for cell in sample.distinct[header])]
    if draft.header_for("hours") or any(map(holds_marks, draft.roles.values())):
        return
    for header in timed:
        name = _HOURS_WORD.sub(" ", header).strip()
        if len(timed) == 1 and not clues.rater_kind(name):
            draft.give(header, "hours", tr("Its name says that it holds hours."))
        else:
            role = f"{EXPERT_HOURS}:{name}" if name else EXPERT_HOURS
            draft.give(header, role, tr("It holds hours, and is named after one expert."))


def suggest_task(draft: Draft) -> None:
    """Find what tells the tasks apart: an id, or else the prompt, or else the response."""
    if _task_is_said(draft):
        return
    _suggest_prompt_variants(draft)
    sample = draft.sample
    known = draft.header_for("task")
    prompt = draft.header_for("prompt")
    response = draft.header_for("response")
    best = _best_id(draft, prompt)
    if best and best != known:
        has_marks = any(holds_marks(role) or not role for role in draft.roles.values())
        needed = has_marks and not known and columns.simplify(best) in _PLAINLY_TASKS and best not in sample.paths
        draft.give(best, "task", tr("It holds an id for each task."), needed=needed)
    elif prompt and not best and _is_the_whole_prompt(draft, prompt):
        draft.give(prompt, TASK_PROMPT, tr("No id tells the tasks apart, so rows with one prompt are one task."))
    elif response and not known and not best and sample.repeats(response) and _has_several_rows_each(draft):
        draft.give(response, TASK_RESPONSE, tr("No id tells the tasks apart, so rows with one response are one task."))
    task = best or next((header for header, role in draft.roles.items() if role == TASK_PROMPT), known)
    if known and task != known:
        draft.give(known, IGNORE, tr("It does not tell the tasks apart as well as another column does."))
    for header in draft.headers_for(*_TASK_DETAILS):
        if task and not sample.determines(task, header):
            draft.give(header, IGNORE, tr("It differs within a task, and a task has only one."))


def _suggest_prompt_variants(draft: Draft) -> None:
    """Find a column called “prompt” that only names which prompt was tried, as “strict” and “few_shot” do."""
    sample = draft.sample
    prompt = draft.header_for("prompt")
    if not prompt or prompt in draft.said or draft.header_for("model"):
        return
    names = sample.distinct[prompt]
    are_names = all(_SINGLE_NAME.fullmatch(name) for name in names)
    task = _best_id(draft, None)
    if are_names and task and len(names) < len(sample.distinct[task]) and not sample.determines(task, prompt):
        draft.give(prompt, "model", tr("It seems to name which prompt was tried, so each counts as a model."))


def _is_the_whole_prompt(draft: Draft, prompt: str) -> bool:
    """Say whether rows with one prompt are asked the same, and have no other column such as `input` that differs."""
    others = [
        header for header in draft.free if clues.text_role(header) == "prompt" and not draft.sample.lists_of(header)
    ]
    return all(draft.sample.determines(prompt, other) for other in others)


def _task_is_said(draft: Draft) -> bool:
    return not {"task", TASK_PROMPT, TASK_RESPONSE}.isdisjoint(draft.said.values())


def _has_several_rows_each(draft: Draft) -> bool:
    """Say whether a response takes several rows: one for each rater or criterion."""
    return any(not draft.sample.lists_of(header) for header in draft.headers_for("rater", *CRITERION_ROLES))


def _best_id(draft: Draft, prompt: str | None) -> str | None:
    """Return the column that tells the tasks apart, if an id does so no worse than the prompt."""
    sample = draft.sample
    known = sorted(draft.headers_for("task"), key=columns.rank)[:1]
    used = [header for header, role in draft.roles.items() if role != IGNORE and header not in known]
    if not used or (known and not sample.values[known[0]]):
        return known[0] if known else None
    ids = [header for header in draft.free if _may_be_an_id(draft, header, used)]
    fitting = [header for header in (*known, *ids) if not prompt or sample.determines(header, prompt)]
    fitting = [header for header in fitting if header in known or _is_always_filled(draft, header, used)]
    varied = [header for header in fitting if len(sample.distinct[header]) > 1] or fitting
    if not varied:
        return None

    def likelihood(header: str) -> tuple[bool, bool, bool, bool]:
        is_named = header in known and clues.words(header) != "id"
        name = clues.last_part(header)
        may_group = clues.has(_OTHER_NOUN, name) or _groups_models(draft, header)
        groups_rows = may_group and sample.repeats(header) and not sample.lists_of(header)
        return is_named, clues.has(_TASK_NOUN, name), groups_rows and not sample.paths, header in known

    best = max(varied, key=likelihood)
    if prompt and not clues.has(_TASK_NOUN, best) and best != "uuid" and _only_numbers_responses(draft, best, prompt):
        return None
    return best


def _groups_models(draft: Draft, header: str) -> bool:
    """Say whether an id, such as `dilemma_id`, comes again for other models, in a table that needs no other file."""
    model = draft.header_for("model")
    kinds = {kind for role in draft.roles.values() for kind in split_role(role)}
    if not model or not {EXPERT, JUDGE} <= kinds or clues.has(_GROUP_OF_TASKS, header):
        return False
    return clues.has(clues.ID, header) and not draft.sample.determines(header, model)


def _only_numbers_responses(draft: Draft, header: str, prompt: str) -> bool:
    """Say whether each model's response to a prompt has an id of its own. One prompt for all shows nothing."""
    model = draft.header_for("model")
    if not model or draft.sample.determines(prompt, model):
        return False
    prompts = len(draft.sample.distinct[prompt])
    ids = len(draft.sample.distinct[header])
    return prompts > 2 and 3 * prompts <= 2 * ids <= 40 * prompts


def _is_always_filled(draft: Draft, header: str, used: list[str]) -> bool:
    return all(header in row for row in draft.sample.rows if not row.keys().isdisjoint(used))


def _may_be_an_id(draft: Draft, header: str, used: list[str]) -> bool:
    sample = draft.sample
    name = clues.last_part(header)
    if header.endswith("[#]") or header in sample.containers or not sample.is_short(header):
        return False
    if clues.has(_NOT_A_TASK, header) or header.startswith("#"):
        return False
    texts = draft.headers_for("prompt") or draft.headers_for("response") or used
    if not any(sample.is_around(header, other) for other in texts):
        return False
    if clues.has(clues.ID, name) or header == "(key)" or _TASK_NOUN.fullmatch(clues.words(name)):
        return True
    is_first = header == sample.headers[0] and not clues.has(clues.MEASUREMENT, name)
    text = draft.header_for("prompt", "response")
    return is_first and (sample.determines(header, text) if text else not sample.repeats(header))


def suggest_from_wrapper(draft: Draft, said: TableMapping) -> None:
    """Take the model's name from the object around the rows."""
    models = [name for path, name in draft.sample.wrapper.items() if _MODEL.search(clues.words(clues.last_part(path)))]
    if len(set(models)) == 1 and not (said.model or draft.header_for("model")):
        draft.suggest(Suggestion(Topic.MODEL, "", models[0], tr("The file names this model."), needed=False))
