"""Scores corrected by a random sample, and what a sample would buy."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from onemb_desktop.analysis.agreement.audit import Agreement, JudgeAudit
from onemb_desktop.analysis.agreement.corrected_scores import Corrected
from onemb_desktop.analysis.agreement.sample_size import ASSUMED_SECONDS
from onemb_desktop.domain.agreement import SamplePlan
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.numerals import Writer, cell, count, fixed, money, percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone


def is_defined(judge: JudgeAudit) -> bool:
    return any(model.score.corrected.value is not None for model in judge.corrected)


def lead(result: Agreement, judge: JudgeAudit) -> Lead:
    sample = result.sample
    if not is_defined(judge):
        advice = tr(
            "Draw a sample and have experts mark it. If your marks are already random, declare that in Settings."
        )
        if sample.unfinished:
            advice = tr(
                "The drawn sample has {done:,} of {all:,} responses marked.", done=sample.finished, all=sample.drawn
            )
        elif sample.drawn or sample.declared:
            advice = tr("The judge has no verdict on a sampled response that the experts scored.")
        return Lead(tr("There are no corrected scores yet."), advice)
    saved = sum(model.score.marks_saved or 0 for model in judge.corrected)
    plain = tr(
        "Each figure is a plain mean over the model's responses, so it can differ from the one on Scores."
        " Earned value is their total."
    )
    plain += " " + tr("The judge alone leaves out its incomplete responses, and earns nothing on undecided ones.")
    design = tr(
        "{drawn:,} of {frame:,} responses were drawn at random, each with the same chance;"
        " {outside:,} more lie outside that frame.",
        drawn=sample.drawn,
        frame=sample.frame,
        outside=sample.outside,
    )
    cautions = (
        sample.discarded
        and tr(
            "Samples drawn before this one and discarded: {n}. Redrawing after a look can flatter a figure.",
            n=sample.discarded,
        ),
        sample.declared
        and tr("No sample was drawn here. The lead has declared that the marked responses are a random sample."),
        sample.extended and tr("The sample was extended after its first draw."),
        sample.unfinished and not sample.declared and tr("Only the finished part of the sample is used."),
    )
    return Lead(
        tr("The judge's scores, corrected by the experts' sample."),
        tr("{judge} saved about {n:,} expert marks.", judge=judge.judge, n=saved),
        " ".join([*([] if sample.declared else [design]), plain]),
        tuple(text for text in cautions if isinstance(text, str)),
    )


def _whole(currency: str, amount: float) -> str:
    return money(Decimal(round(amount)), currency)


def _table(title: str, rows: Sequence[tuple[str, Corrected, Writer]]) -> Table:
    columns = (
        Column(tr("Model")),
        Column(tr("The judge alone"), tr("Its interval does not allow for the judge's errors."), True),
        Column(tr("The experts alone"), tr("On the sample."), True),
        Column(tr("Corrected"), tr("The judge's figure, less its error as measured on the sample."), True),
        Column(tr("Sampled"), tr("Responses that count as marked, of all that the figure is about."), True),
        Column(tr("Marks saved"), tr("How many more the experts alone would need for as narrow an interval."), True),
    )
    cells = [
        [
            Cell(name, "*" if one.warning else "", reason=f"* {one.warning}" if one.warning else ""),
            *(cell(figure, write) for figure in (one.judge, one.experts, one.corrected)),
            Cell(tr("{at:,} of {all:,}", at=one.marked, all=one.marked + one.judged_only)),
            Cell("–", tone=Tone.MUTED) if one.marks_saved is None else count(one.marks_saved),
        ]
        for name, one, write in rows
    ]
    return Table(title, columns, tuple(map(tuple, cells)))


def tables(judge: JudgeAudit) -> list[Table]:
    if not is_defined(judge):
        return []
    models = judge.corrected
    earned: list[tuple[str, Corrected, Writer]] = [
        (m.model, one, partial(_whole, code)) for m in models for code, one in m.earned.items()
    ]
    return [
        _table(tr("Corrected score"), [(m.model, m.score, percent) for m in models]),
        _table(tr("Corrected pass rate"), [(m.model, m.pass_rate, percent) for m in models]),
        *([_table(tr("Corrected earned value"), earned)] if earned else []),
    ]


def plan(sample: SamplePlan, n: int) -> Lead:
    responses = trn("{n} response", "{n} responses", n)
    finding = tr(
        "{responses}: about {marks:,} marks and {hours} expert hours.",
        responses=responses,
        marks=round(n * sample.marks_each),
        hours=fixed(n * sample.hours_each, 1),
    )
    basis = (
        sample.marked_share
        and tr(
            "The hours leave out the {share} of responses that are marked already.", share=percent(sample.marked_share)
        ),
        sample.drawn and tr("They join the {n:,} already drawn.", n=sample.drawn),
        tr("This takes κ as {kappa}, as measured so far.", kappa=fixed(sample.kappa))
        if sample.measured
        else tr("This assumes κ {kappa}, half yes, and a design effect of 2.", kappa=fixed(sample.kappa)),
        not sample.pace_measured and tr("The hours assume {seconds:g} seconds a mark.", seconds=ASSUMED_SECONDS),
        tr("Every response is equally likely to be drawn, and each model gets its share."),
    )
    outside = tr(
        "Responses outside the sample's frame, as later arrivals, unapproved or with no text: {n:,}.", n=sample.outside
    )
    replaced = tr("This discards the present sample of {n:,}, and the report will say so.", n=sample.replaces)
    width = tr("By itself the sample should give κ to within ±{half}.", half=fixed(sample.half_width(n)))
    return Lead(
        finding,
        width,
        " ".join(part for part in basis if isinstance(part, str)),
        tuple(text for text, applies in ((replaced, sample.replaces), (outside, sample.outside)) if applies),
    )
