"""Heat maps of scores."""

from dataclasses import replace

from onemb_desktop.analysis.scores.breakdown import CRITERION_TYPE, Breakdown, Group, PartScore
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.domain.errors import some
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.numerals import percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table
from onemb_desktop.summaries.scores.model_cells import BLANK, behind, name, task_count

ACROSS = 7
"""Columns of figures that fit across a screen."""
_DOWN = 60


def field_names() -> dict[str, str]:
    return {
        "domain": tr("Domain"),
        "subset": tr("Subset"),
        CRITERION_TYPE: tr("Criterion type"),
        "time_sensitivity": tr("Time sensitivity"),
        "tag": tr("Tag"),
    }


def titles() -> dict[str, str]:
    return {
        "domain": tr("Score by domain"),
        "subset": tr("Score by subset"),
        CRITERION_TYPE: tr("Score by criterion type"),
        "time_sensitivity": tr("Score by time sensitivity"),
        "tag": tr("Score by tag"),
    }


def _title(group: Group) -> str:
    return group.name or tr("Not given")


def _scored(group: Group) -> int:
    """The most tasks behind any of its scores."""
    return max((one.tasks for one in group.models), default=0)


def lead(found: Breakdown) -> Lead:
    if not found.groups:
        advice = tr("Add it by editing the tasks or by importing a table with that column.")
        return Lead(tr("This field is not filled in: {field}.", field=field_names()[found.field]), advice)
    basis = tr("Each cell is the score on those tasks alone. Deeper shades are higher.")
    if found.field == CRITERION_TYPE:
        basis = tr("Each cell is the score on the criteria of that type alone. Deeper shades are higher.")
    if unscorable := [_title(group) for group in found.groups if not group.scorable]:
        basis += " " + tr("With no positive weight, and so no score: {names}.", names=some(unscorable))
    scored = sorted((group for group in found.groups if group.mean is not None), key=lambda group: group.mean or 0)
    if not scored or (scored[-1].mean or 0) - (scored[0].mean or 0) < 1e-9:
        return Lead(tr("There is no difference to show: {field}.", field=field_names()[found.field]), "", basis)
    best, worst = scored[-1], scored[0]
    figures = tr(
        "They average {high} on {many} and {low} on {few}; the gap is not tested.",
        high=percent(best.mean or 0),
        many=task_count(_scored(best)),
        low=percent(worst.mean or 0),
        few=task_count(_scored(worst)),
    )
    finding = tr("The models score highest on {best} and lowest on {worst}.", best=_title(best), worst=_title(worst))
    return Lead(finding, figures, basis)


def narrowed(found: Breakdown, containing: str) -> Breakdown:
    typed = containing.strip().casefold()
    return replace(found, groups=tuple(group for group in found.groups if typed in _title(group).casefold()))


def heat_map(result: Scores, found: Breakdown, across: int = ACROSS, *, whole: bool = False) -> Table:
    """The models run down the side, unless only they fit across. What does not fit is cut, unless `whole` is set."""
    groups, title = [group for group in found.groups if _scored(group)], titles()[found.field]
    shown = [n for n in range(len(result.models)) if any(group.models[n].tasks for group in groups)]
    models_across = len(groups) > across and len(shown) <= (len(groups) if whole else across)
    if not whole and len(groups) > (most := _DOWN if models_across else across):
        title = tr("{title}: the {n} largest of {all:,}", title=title, n=most, all=len(groups))
        largest = {group.name for group in sorted(groups, key=lambda group: -_scored(group))[:most]}
        groups = [group for group in groups if group.name in largest]
    scores = [one.score for group in groups for one in group.models if one.score is not None]
    low, high = min(scores, default=0), max(scores, default=0)
    reach = max(high - low, 0.2)  # so that a point or two does not look like a gulf

    def cell(group: Group, one: PartScore) -> Cell:
        if one.score is None:
            return BLANK
        link = behind(result, one, about=_title(group), tasks=group.tasks)
        if found.field == CRITERION_TYPE:
            link = replace(link, criterion_type=group.name)
        fewer = f"({one.tasks:,})" if one.tasks < _scored(group) else ""
        return Cell(
            percent(one.score), fewer, order=one.score, link=link, heat=0.5 + (one.score - (low + high) / 2) / reach
        )

    help_ = tr("A number in brackets counts the tasks behind a score, where another model has more.")
    if not models_across:
        columns = (
            Column(_title(group), f"{_title(group)}: {task_count(_scored(group))}\n{help_}", True) for group in groups
        )
        rows = tuple((Cell(name(result.models[n])), *(cell(group, group.models[n]) for group in groups)) for n in shown)
        return Table(title, (Column(tr("Model")), *columns), rows)
    columns = (Column(name(result.models[n]), f"{name(result.models[n])}\n{help_}", True) for n in shown)
    rows = tuple(
        (Cell(_title(group), task_count(_scored(group))), *(cell(group, group.models[n]) for n in shown))
        for group in groups
    )
    return Table(title, (Column(field_names()[found.field]), *columns), rows)
