"""Each expert beside the others, in words and tables."""

from dataclasses import replace

from onemb_desktop.analysis.agreement.measuring.kappa import ENOUGH_OF_RARER_ANSWER
from onemb_desktop.analysis.team.expert_quality import ENOUGH_SHARED_TASKS, ExpertQuality, TeamQuality
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.answers import scale_name
from onemb_desktop.summaries.parts.numerals import Writer, cell, count, fixed, per_hundred, percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table, Tone

_ENOUGH_TIMED = 5
"""A median time over fewer responses is muted."""
_SHOWN_IN_SECONDS_BELOW = 90


def _agreement_finding(agreements: list[float]) -> str:
    low = percent(min(agreements))
    high = percent(max(agreements))
    share = low if low == high else tr("{low} to {high}", low=low, high=high)
    return tr("Experts give the same answer as their colleagues on {share} of marks.", share=share)


def quality_headline(quality: TeamQuality) -> Headline:
    experts = quality.experts
    if not experts:
        return Headline(
            tr("No expert has marked anything yet."), tr("Each expert's figures appear as their marks come in.")
        )
    basis = tr(
        "On last blind marks, with 95% intervals. Rulings and judges play no part. An expert who differs from the"
        " others may be the one who is right."
    )
    if quality.named_scale:
        basis += " " + tr("They are compared on the scale {scale}.", scale=scale_name(quality.named_scale))
    elif quality.has_named_scales:
        basis += " " + tr("Criteria on named scales are left out.")
    if not any(expert.shared for expert in experts):
        advice = tr("Give some responses to two or more experts to compare them.")
        return Headline(tr("No two experts have marked the same response blind."), advice, basis)

    agreements = [
        expert.agreement.value for expert in experts if not expert.thin and expert.agreement.value is not None
    ]
    requirement = tr(
        "A comparison needs {tasks} shared tasks, and {marks} shared marks of the rarer answer.",
        tasks=ENOUGH_SHARED_TASKS,
        marks=ENOUGH_OF_RARER_ANSWER,
    )
    if not agreements:
        return Headline(tr("Too few shared marks to compare the experts yet."), requirement, basis)
    if len(agreements) == len(experts):
        return Headline(_agreement_finding(agreements), basis=basis)
    left_out = tr("That leaves out those with too few shared marks ({n:,}).", n=len(experts) - len(agreements))
    return Headline(_agreement_finding(agreements), left_out, f"{basis} {requirement}")


def _figure_cell(figure: Figure, write: Writer, *, thin: bool) -> Cell:
    """Show a figure, muted if it rests on too few marks."""
    shown = cell(figure, write)
    return replace(shown, tone=Tone.MUTED) if thin else shown


def _rate_cell(rate: Figure, *, thin: bool) -> Cell:
    """Show a rate without its interval."""
    without_interval = rate if rate.value is None else Figure(rate.value)
    return _figure_cell(without_interval, percent, thin=thin)


def _time_cell(expert: ExpertQuality) -> Cell:
    seconds = expert.seconds_per_response.value
    if seconds is None:
        return replace(cell(expert.seconds_per_response), text=tr("not timed"))
    if seconds < _SHOWN_IN_SECONDS_BELOW:
        text = tr("{n} s", n=fixed(seconds, 0))
    else:
        text = tr("{n} min", n=fixed(seconds / 60, 1))
    tone = Tone.MUTED if expert.timed < _ENOUGH_TIMED else Tone.PLAIN
    return Cell(text, tr("({n:,} timed)", n=expert.timed), tone, order=seconds)


def _agreement_row(expert: ExpertQuality) -> tuple[Cell, ...]:
    return (
        Cell(expert.expert),
        count(expert.shared),
        count(expert.shared_tasks),
        _figure_cell(expert.agreement, percent, thin=expert.thin),
        _figure_cell(expert.kappa, fixed, thin=expert.thin),
        Cell(tr("Too few marks to tell") if expert.thin else "", tone=Tone.MUTED),
    )


def _agreement_table(quality: TeamQuality) -> Table:
    is_weighted = quality.has_ordered_scales and not quality.named_scale
    kappa_title = tr("Weighted κ (95% interval)") if is_weighted else tr("κ (95% interval)")
    columns = (
        Column(tr("Expert")),
        Column(tr("Shared marks"), tr("Their marks where another expert gave a level too."), numeric=True),
        Column(tr("Tasks"), numeric=True),
        Column(tr("Same answer"), tr("How often a colleague on the same criterion answered alike."), numeric=True),
        Column(kappa_title, tr("Agreement with the other experts, beyond chance."), numeric=True),
        Column(tr("Note")),
    )
    return Table(tr("Each expert's agreement with the others"), columns, tuple(map(_agreement_row, quality.experts)))


def _rates_row(expert: ExpertQuality, *, with_leaning: bool) -> tuple[Cell, ...]:
    few_marks = expert.marks < ENOUGH_OF_RARER_ANSWER
    leaning = (
        _rate_cell(expert.yes_rate, thin=few_marks),
        _rate_cell(expert.shared_yes_rate, thin=expert.thin),
        _rate_cell(expert.others_yes_rate, thin=expert.thin),
        _figure_cell(expert.yes_gap, per_hundred, thin=expert.thin),
    )
    return (
        Cell(expert.expert),
        count(expert.marks),
        *(leaning if with_leaning else ()),
        _rate_cell(expert.unsure_rate, thin=few_marks),
        _time_cell(expert),
    )


def _leaning_columns(quality: TeamQuality) -> list[Column]:
    """Head the figures on how readily an expert says yes or, with ordered scales, gives credit."""
    if quality.named_scale:
        return []
    if quality.has_ordered_scales:
        help_by_title = {
            tr("Mean credit"): tr("A yes or a top level is 100%. It depends on the responses they were given."),
            tr("Credit, shared"): tr("Their mean credit on the criteria that others marked too."),
            tr("Others' credit"): tr("The other experts' mean credit on those same criteria."),
            tr("Higher marks, of 100"): tr("The difference between the two. On a penalty, more is stricter."),
        }
    else:
        help_by_title = {
            tr("Yes-rate"): tr("Of all their yes and no marks. It depends on the responses they were given."),
            tr("Yes, shared"): tr("Their yes-rate on the criteria that others marked too."),
            tr("Others' yes"): tr("The other experts' yes-rate on those same criteria."),
            tr("Extra yes per 100"): tr("The difference between the two. On a penalty, yes is stricter."),
        }
    return [Column(title, meaning, numeric=True) for title, meaning in help_by_title.items()]


def _rates_table(quality: TeamQuality) -> Table:
    leaning_columns = _leaning_columns(quality)
    columns = (
        Column(tr("Expert")),
        Column(tr("Marks"), numeric=True),
        *leaning_columns,
        Column(tr("Unsure"), numeric=True),
        Column(
            tr("Time per response"), tr("The median active time on the responses that they finished."), numeric=True
        ),
    )
    rows = tuple(_rates_row(expert, with_leaning=bool(leaning_columns)) for expert in quality.experts)
    if not quality.side_by_side:
        return Table(tr("How each expert marks"), columns, rows)
    view_column = Column(tr("Side by side"), tr("Marks made with other responses in sight."), numeric=True)
    view_cells = [count(quality.side_by_side.get(expert.expert, 0)) for expert in quality.experts]
    rows_with_view = tuple((*row, view_cell) for row, view_cell in zip(rows, view_cells, strict=True))
    return Table(tr("How each expert marks"), (*columns, view_column), rows_with_view)


def quality_tables(quality: TeamQuality) -> list[Table]:
    """Give the tables that have something to show."""
    tables = []
    if any(expert.shared for expert in quality.experts):
        tables.append(_agreement_table(quality))
    if quality.experts:
        tables.append(_rates_table(quality))
    return tables
