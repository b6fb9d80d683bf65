"""Each expert beside the others, in words and tables."""

from dataclasses import replace

from onemb_desktop.analysis.agreement.pairing import ENOUGH_FOR_AN_INTERVAL, ENOUGH_OF_RARER_ANSWER
from onemb_desktop.analysis.team.expert_quality import ENOUGH_TIMED, ExpertQuality, Quality
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.numerals import Writer, cell, count, fixed, per_hundred, percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone


def lead(result: Quality) -> Lead:
    experts = result.experts
    if not experts:
        return Lead(
            tr("No expert has marked anything yet."), tr("Each expert's figures appear as their marks come in.")
        )
    basis = tr(
        "On last blind marks, with 95% intervals. Rulings and judges play no part. An expert who differs from the"
        " others may be the one who is right."
    )
    if not any(one.shared for one in experts):
        advice = tr("Give some responses to two or more experts to compare them.")
        return Lead(tr("No two experts have marked the same response blind."), advice, basis)
    firm = [one.agreement.value for one in experts if not one.thin and one.agreement.value is not None]
    needs = tr(
        "A comparison needs {tasks} shared tasks, and {marks} shared marks of the rarer answer.",
        tasks=ENOUGH_FOR_AN_INTERVAL,
        marks=ENOUGH_OF_RARER_ANSWER,
    )
    if not firm:
        return Lead(tr("Too few shared marks to compare the experts yet."), needs, basis)
    low, high = percent(min(firm)), percent(max(firm))
    share = low if low == high else tr("{low} to {high}", low=low, high=high)
    finding = tr("Experts give the same answer as their colleagues on {share} of marks.", share=share)
    if len(firm) == len(experts):
        return Lead(finding, "", basis)
    few = tr("That leaves out those with too few shared marks ({n:,}).", n=len(experts) - len(firm))
    return Lead(finding, few, f"{basis} {needs}")


def _shown(figure: Figure, write: Writer, *, thin: bool) -> Cell:
    return replace(cell(figure, write), tone=Tone.MUTED) if thin else cell(figure, write)


def _bare(figure: Figure, *, thin: bool = False) -> Cell:
    return _shown(figure if figure.value is None else Figure(figure.value), percent, thin=thin)


def _time(one: ExpertQuality) -> Cell:
    if (seconds := one.seconds_per_response.value) is None:
        return replace(cell(one.seconds_per_response), text=tr("not timed"))
    text = tr("{n} s", n=fixed(seconds, 0)) if seconds < 90 else tr("{n} min", n=fixed(seconds / 60, 1))
    tone = Tone.MUTED if one.timed < ENOUGH_TIMED else Tone.PLAIN
    return Cell(text, tr("({n:,} timed)", n=one.timed), tone, order=seconds)


def agreement_table(result: Quality) -> Table:
    columns = (
        Column(tr("Expert")),
        Column(tr("Shared marks"), tr("Their yes and no marks where another expert gave one too."), True),
        Column(tr("Tasks"), numeric=True),
        Column(tr("Same answer"), tr("How often a colleague on the same criterion answered alike."), True),
        Column(tr("κ (95% interval)"), tr("Agreement with the other experts, beyond chance."), True),
        Column(tr("Note")),
    )
    rows = tuple(
        (
            Cell(one.expert),
            count(one.shared),
            count(one.shared_tasks),
            _shown(one.agreement, percent, thin=one.thin),
            _shown(one.kappa, fixed, thin=one.thin),
            Cell(tr("Too few marks to tell") if one.thin else "", tone=Tone.MUTED),
        )
        for one in result.experts
    )
    return Table(tr("Each expert's agreement with the others"), columns, rows)


def habits_table(result: Quality) -> Table:
    columns = (
        Column(tr("Expert")),
        Column(tr("Marks"), numeric=True),
        Column(tr("Yes-rate"), tr("Of all their yes and no marks. It depends on the responses they were given."), True),
        Column(tr("Yes, shared"), tr("Their yes-rate on the criteria that others marked too."), True),
        Column(tr("Others' yes"), tr("The other experts' yes-rate on those same criteria."), True),
        Column(tr("Extra yes per 100"), tr("The difference between the two. On a penalty, yes is stricter."), True),
        Column(tr("Unsure"), numeric=True),
        Column(tr("Time per response"), tr("The median active time on the responses that they finished."), True),
    )
    rows = tuple(
        (
            Cell(one.expert),
            count(one.marks),
            _bare(one.yes_rate, thin=one.marks < ENOUGH_OF_RARER_ANSWER),
            _bare(one.shared_yes_rate, thin=one.thin),
            _bare(one.others_yes_rate, thin=one.thin),
            _shown(one.yes_gap, per_hundred, thin=one.thin),
            _bare(one.unsure_rate, thin=one.marks < ENOUGH_OF_RARER_ANSWER),
            _time(one),
        )
        for one in result.experts
    )
    return Table(tr("How each expert marks"), columns, rows)


def tables(result: Quality) -> list[Table]:
    compared = [agreement_table(result)] if any(one.shared for one in result.experts) else []
    return [*compared, habits_table(result)] if result.experts else []
