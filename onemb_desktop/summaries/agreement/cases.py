"""The marks behind a count, in words."""

from collections.abc import Mapping
from functools import partial

from onemb_desktop.analysis.agreement.cases import Case
from onemb_desktop.domain.agreement import CriterionWording
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Quote, RaterMark
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.terms import GIVEN, Answer, CriterionId, MarkKind, RaterKind
from onemb_desktop.summaries.documents import quote_with_place
from onemb_desktop.summaries.parts.answers import answer_name
from onemb_desktop.summaries.parts.names import criterion_name
from onemb_desktop.summaries.parts.numerals import percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.text.conversation import as_transcript
from onemb_desktop.text.quotes import locate_loosely

RULED_SYMBOL = "✓"


def case_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Criterion")),
        Column(tr("Task")),
        Column(tr("Experts")),
        Column(tr("Judge")),
        Column(tr("Effect"), tr("The share of the response's score that is at stake."), numeric=True),
        Column(tr("Settled")),
    )


def case_row(
    case: Case, wordings: Mapping[CriterionId, CriterionWording], settled: Mapping[Case, str]
) -> tuple[Cell, ...]:
    """Return a case's cells. `settled` has a symbol for each case that the reader has dealt with since the listing."""
    wording = wordings[case.criterion]
    name_of = partial(answer_name, scale=case.scale, penalty=case.penalty)
    reference = tr("Split") if case.reference is Answer.UNSURE else name_of(case.reference)
    symbol_when_listed = RULED_SYMBOL if case.ruled else ""
    return (
        Cell(criterion_name(wording.key, wording.text)),
        Cell(case.task, aside=tr("(held out)") if case.held_out else ""),
        Cell(reference),
        Cell(name_of(case.verdict)),
        Cell(percent(case.effect), order=case.effect),
        Cell(settled.get(case, symbol_when_listed), tone=Tone.GOOD),
    )


def mark_heading(given: RaterMark, scale: Scale, *, penalty: bool) -> str:
    """Say who gave which answer and, where an expert's is not their blind one, what that was."""
    answer = answer_name(given.mark.answer, scale, penalty=penalty)
    if given.kind is MarkKind.RULING:
        return tr("{name} ruled: {answer}", name=given.rater, answer=answer)
    if given.repeat > 1:
        return tr("{name}, run {n}: {answer}", name=given.rater, n=given.repeat, answer=answer)
    if given.rater_kind is RaterKind.JUDGE or given.blind_answer is given.mark.answer:
        return f"{given.rater}: {answer}"
    if given.blind_answer in GIVEN:
        blindness = tr("blind: {answer}", answer=answer_name(given.blind_answer, scale, penalty=penalty))
    else:
        blindness = tr("not blind")
    return f"{given.rater}: {answer} ({blindness})"


def _is_missing_from(sheet: MarkingSheet, quote: Quote) -> bool:
    """Say whether a quote is known not to stand in a response. Files are not read for this."""
    if sheet.files or not sheet.text:
        return False
    return locate_loosely(quote.text, as_transcript(sheet.text)) is None


def note_and_quote(given: RaterMark, sheet: MarkingSheet) -> list[str]:
    """Return whichever of the two a mark has, with the quote in quotation marks."""
    parts = []
    if given.mark.note:
        parts.append(given.mark.note)
    if quote := given.mark.quote:
        parts.append(quote_with_place(quote))
        if given.rater_kind is RaterKind.JUDGE and _is_missing_from(sheet, quote):
            parts[-1] += " " + tr("(not found in the response)")
    return parts


def mark_line(given: RaterMark, sheet: MarkingSheet, scale: Scale, *, penalty: bool) -> str:
    """Write a mark's heading, note and quote as one line."""
    return " · ".join([mark_heading(given, scale, penalty=penalty), *note_and_quote(given, sheet)])


def split_offer() -> str:
    return tr(
        "If you may want to improve this judge, split the tasks before you read its errors. You then learn from a"
        " third of them, drawn at random, and the rest are held out to measure the new judge. It is done once. If"
        " you read them all, the report says so of any judge that is worded or imported afterwards."
    )


def held_out_warning() -> str:
    return tr(
        "The held-out tasks are kept for measuring. Once you have read their errors, the report says so of any judge"
        " that is worded or imported afterwards."
    )


def blindness_warning(responses: int) -> str:
    return tr(
        "This shows verdicts and colleagues' marks on responses that you have yet to mark ({n:,}). Your later marks on"
        " them are not blind, and are left out of the agreement figures.",
        n=responses,
    )
