"""The marks behind a count, in words."""

from collections.abc import Mapping

from onemb_desktop.analysis.agreement.cases import Case
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import GIVEN, RaterMark
from onemb_desktop.domain.terms import Answer, CriterionId, MarkKind, RaterKind
from onemb_desktop.summaries.parts.answers import answer_names
from onemb_desktop.summaries.parts.numerals import percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone


def _names(*, penalty: bool) -> dict[Answer, str]:
    return answer_names(penalty) | {Answer.UNSCORED: tr("Unscored")}


def columns() -> tuple[Column, ...]:
    return (
        Column(tr("Criterion")),
        Column(tr("Task")),
        Column(tr("Experts")),
        Column(tr("Judge")),
        Column(tr("Effect"), tr("The share of the response's score that this criterion carries."), True),
        Column(tr("Settled")),
    )


def row(case: Case, texts: Mapping[CriterionId, tuple[str, str]], settled: Mapping[Case, str]) -> tuple[Cell, ...]:
    key, text = texts[case.criterion]
    names = _names(penalty=case.penalty)
    return (
        Cell(text or tr("Criterion {id}", id=key)),
        Cell(case.task),
        Cell(tr("Split") if case.reference is Answer.UNSURE else names.get(case.reference, "–")),
        Cell(names.get(case.verdict, "–")),
        Cell(percent(case.effect), order=case.effect),
        Cell(settled.get(case, "✓" if case.ruled else ""), tone=Tone.GOOD),
    )


def opinion(said: RaterMark, *, penalty: bool) -> str:
    names = _names(penalty=penalty)
    answer = names.get(said.mark.answer, "–")
    if said.kind is MarkKind.RULING:
        return tr("{name} ruled: {answer}", name=said.rater, answer=answer)
    if said.rater_kind is RaterKind.EXPERT and said.blind_answer is not said.mark.answer:
        before = (
            tr("blind: {answer}", answer=names[said.blind_answer]) if said.blind_answer in GIVEN else tr("not blind")
        )
        answer += f" ({before})"
    return f"{said.rater}: {answer}"


def blindness_warning(responses: int) -> str:
    return tr(
        "This shows verdicts and colleagues' marks on responses that you have yet to mark ({n:,}). Your later marks on"
        " them are not blind, and are left out of the agreement figures.",
        n=responses,
    )
