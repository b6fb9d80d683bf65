"""The disagreements that an audit works through: which there are, which are shown, and their texts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from onemb_desktop.analysis.agreement.cases import Case, CaseKind, Pick, select_cases
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.domain.errors import InputError, cut_short, first_few, quoted
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.report.options import MOST_EXAMPLES
from onemb_desktop.domain.report.page_texts import PassageSource, WorkedExample
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.llm.files import ReadFile
from onemb_desktop.llm.prompts import join_paragraphs
from onemb_desktop.store.agreement import cases as stored_cases
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.report import read_wordings
from onemb_desktop.store.tasks import attachments
from onemb_desktop.summaries.parts.whose_marks import model_name
from onemb_desktop.text.conversation import models_words
from onemb_desktop.text.passages import Passages

_LONGEST_PASSAGE = 420
_LONGEST_REASON = 380
_LONGEST_WORDING = 300
_NAMES_SUGGESTED = 3


class Disagreement(NamedTuple):
    name: str
    """TASK/MODEL/CRITERION, by which the lead picks it."""
    case: Case
    wording: str
    """Empty where a sheet of marks only named the criterion."""
    criterion_key: str
    judge: str
    response: int
    criterion: int
    """Their positions in the evidence."""


def list_disagreements(db: Database, evidence: Evidence, judge: JudgeAudit) -> list[Disagreement]:
    """List those that have a response to show: in blind spots first, and then the gravest.

    Those on the tuning tasks come before all others, which are better left unread.
    """
    position_of = {response: position for position, response in enumerate(evidence.responses.ids)}
    criterion_at = {criterion: position for position, criterion in enumerate(evidence.criteria.ids)}
    cases = select_cases(evidence, Pick(judge.judge))
    if judge.blind_spots.criteria:
        in_blind_spots = set(select_cases(evidence, Pick(judge.judge, CaseKind.BLIND_SPOTS)))
        cases.sort(key=lambda case: case not in in_blind_spots)
    if judge.held_out_tasks:  # it is measured only on the held-out tasks
        cases = [case for case in cases if case.held_out]
    else:
        cases.sort(key=lambda case: case.held_out)
    wordings = read_wordings(db)
    found = []
    for case in cases:
        position = position_of[case.response]
        wording = wordings[case.criterion]
        if evidence.responses.length[position]:
            key = evidence.responses.keys[position]
            response = model_name(key.model, key.condition) + (f"#{key.sample}" if key.sample > 1 else "")
            name = f"{case.task}/{response}/{wording.key}"
            criterion = criterion_at[case.criterion]
            found.append(Disagreement(name, case, wording.text, wording.key, judge.judge, position, criterion))
    return found


def choose_disagreements(found: Sequence[Disagreement], names: Sequence[str]) -> list[Disagreement]:
    """Return those that are named or, with no names, the first few that share no task or wording."""
    if len(set(names)) > MOST_EXAMPLES:
        raise InputError(tr("A report has room for {n} worked disagreements.", n=MOST_EXAMPLES))
    if not names:
        return _first_few_unlike(found)
    by_name = {disagreement.name: disagreement for disagreement in found}
    for name in names:
        if name not in by_name:
            raise InputError(
                tr(
                    "{name} is not one of this judge's disagreements with a text to show. Pick again; among them are:"
                    " {known}.",
                    name=quoted(name, 120),
                    known=first_few(list(by_name), _NAMES_SUGGESTED) or tr("none"),
                )
            )
    return [by_name[name] for name in dict.fromkeys(names)]


def _are_alike(first: Disagreement, second: Disagreement) -> bool:
    return first.case.task == second.case.task or (bool(first.wording) and first.wording == second.wording)


def _first_few_unlike(found: Sequence[Disagreement]) -> list[Disagreement]:
    chosen: list[Disagreement] = []
    for candidate in found:
        if not any(_are_alike(candidate, other) for other in chosen):
            chosen.append(candidate)
        if len(chosen) == MOST_EXAMPLES:
            break
    return chosen


def work_through(db: Database, disagreement: Disagreement, pseudonyms: Pseudonyms) -> WorkedExample:
    """Read the texts of one disagreement."""
    case = disagreement.case
    judge = disagreement.judge
    marks = stored_cases.marks_by_criterion(db, case.response).get(case.criterion, [])
    response = models_words(own_work.sheet(db, None, case.response).text)
    files = [ReadFile(path, data, calculate=False) for path, data in attachments.of_response(db, case.response)]
    response = join_paragraphs(response, *(file.text for file in files if file.has_words))
    passage, source = _find_passage(response, disagreement.wording, marks, judge)
    reason = next((given.mark.note for given in marks if given.rater == judge), "")
    return WorkedExample(
        response=disagreement.response,
        criterion=disagreement.criterion,
        wording=cut_short(pseudonyms.within(disagreement.wording or disagreement.criterion_key), _LONGEST_WORDING),
        passage=cut_short(pseudonyms.within(passage), _LONGEST_PASSAGE),
        source=source,
        reason=cut_short(pseudonyms.within(reason), _LONGEST_REASON),
    )


def _find_passage(response: str, wording: str, marks: Sequence[RaterMark], judge: str) -> tuple[str, PassageSource]:
    """Prefer an expert's quote, then the judge's if the response really has it, and then the best match."""
    for given in marks:
        if given.rater_kind is RaterKind.EXPERT and given.mark.quote:
            return given.mark.quote.text, PassageSource.EXPERT
    for given in marks:
        quote = given.mark.quote
        if given.rater == judge and quote and " ".join(quote.text.split()) in " ".join(response.split()):
            return _without_markup(quote.text), PassageSource.JUDGE
    if not wording and response:
        return _without_markup(response), PassageSource.OPENING
    for start, end in Passages(response).best(wording, 1):
        return _without_markup(response[start:end]), PassageSource.SEARCH
    return "", PassageSource.NONE


def _without_markup(markdown: str) -> str:
    """Take out emphasis, rules, bullets and a table's outer bars. A product such as 2*3*4 keeps its stars."""
    text = markdown.replace("**", "").replace("$$", "")
    text = re.sub(r"(?<![\w*)])\*([^\s*](?:[^*\n]*[^\s*])?)\*(?!\w)", r"\1", text)
    lines = [re.sub(r"^[#> ]*(?:[-*] )?", "", line).strip("| ") for line in text.split("\n")]
    return "\n".join(line for line in lines if line.strip("-|: "))
