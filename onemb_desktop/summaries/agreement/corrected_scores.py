"""A judge's scores, corrected by a random sample."""

from collections.abc import Sequence
from functools import partial

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.prediction_powered import Corrected
from onemb_desktop.analysis.agreement.random_sample import Sample
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.agreement.samples import declared_caution, extended_caution, redrawn_caution
from onemb_desktop.summaries.parts.numerals import Writer, cell, count, out_of, percent, whole_amount
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Headline, Table


def is_defined(judge: JudgeAudit) -> bool:
    """Say whether any model has a corrected score by this judge."""
    return any(model.score.corrected.value is not None for model in judge.corrected)


def headline(result: Agreement, judge: JudgeAudit) -> Headline:
    """Say how many marks the judge saved or, with no corrected scores, what they are waiting for."""
    if not is_defined(judge):
        return Headline(tr("There are no corrected scores yet."), _why_undefined(result.sample))
    marks_saved = sum(model.score.marks_saved or 0 for model in judge.corrected)
    return Headline(
        finding=tr("The judge's scores, corrected by the experts' sample."),
        figures=tr("{judge} saved about {n:,} expert marks.", judge=judge.judge, n=marks_saved),
        basis=_basis(result.sample),
        cautions=_cautions(result.sample),
    )


def _why_undefined(sample: Sample) -> str:
    if sample.unfinished:
        return tr("The drawn sample has {done:,} of {all:,} responses marked.", done=sample.finished, all=sample.drawn)
    if sample.drawn or sample.declared:
        return tr("The judge has no verdict on a sampled response that the experts scored.")
    return tr("Draw a sample and have experts mark it. If your marks are already random, declare that in Settings.")


def _basis(sample: Sample) -> str:
    sentences = []
    if not sample.declared:
        sentences.append(
            tr(
                "{drawn:,} of {frame:,} responses were drawn at random, each with the same chance.",
                drawn=sample.drawn,
                frame=sample.frame,
            )
        )
    if sample.batches and sample.batches.is_under_way and sample.batches.finished:
        sentences.append(tr("Only the finished batches count so far."))
    if sample.outside and not sample.declared:
        sentences.append(tr("Responses that could not have been drawn are left out: {n:,}.", n=sample.outside))
    sentences.append(
        tr(
            "Each figure is a plain mean over the model's responses, so it can differ from the one on Scores."
            " Earned value is their total."
        )
    )
    sentences.append(tr("The judge alone leaves out its incomplete responses, and earns nothing on undecided ones."))
    return " ".join(sentences)


def _cautions(sample: Sample) -> tuple[str, ...]:
    cautions = []
    if sample.discarded:
        cautions.append(redrawn_caution(sample.discarded))
    if sample.declared:
        cautions.append(declared_caution())
    if sample.extended:
        cautions.append(extended_caution())
    if sample.unfinished and not sample.declared:
        cautions.append(tr("Only the finished part of the sample is used."))
    return tuple(cautions)


def tables(judge: JudgeAudit) -> list[Table]:
    """Return a table each for the score, the pass rate and, where tasks have values, the earned value."""
    if not is_defined(judge):
        return []
    scores = []
    pass_rates = []
    earnings = []
    for model in judge.corrected:
        scores.append(_row(model.model, model.score, percent))
        pass_rates.append(_row(model.model, model.pass_rate, percent))
        for currency, earned in model.earned.items():
            earnings.append(_row(model.model, earned, partial(whole_amount, currency=currency)))
    shown = [_table(tr("Corrected score"), scores), _table(tr("Corrected pass rate"), pass_rates)]
    if earnings:
        shown.append(_table(tr("Corrected earned value"), earnings))
    return shown


def _table(title: str, rows: Sequence[tuple[Cell, ...]]) -> Table:
    columns = (
        Column(tr("Model")),
        Column(tr("The judge alone"), tr("Its interval does not allow for the judge's errors."), numeric=True),
        Column(tr("The experts alone"), tr("On the sample."), numeric=True),
        Column(tr("Corrected"), tr("The judge's figure, less its error as measured on the sample."), numeric=True),
        Column(tr("Sampled"), tr("Responses that count as marked, of all that the figure is about."), numeric=True),
        Column(
            tr("Marks saved"), tr("How many more the experts alone would need for as narrow an interval."), numeric=True
        ),
    )
    return Table(title, columns, tuple(rows))


def _row(model: str, figures: Corrected, write: Writer) -> tuple[Cell, ...]:
    return (
        Cell(model, aside="*", reason=f"* {figures.warning}") if figures.warning else Cell(model),
        cell(figures.judge, write),
        cell(figures.experts, write),
        cell(figures.corrected, write),
        Cell(out_of(figures.marked, figures.marked + figures.judged_only)),
        DASH if figures.marks_saved is None else count(figures.marks_saved),
    )
