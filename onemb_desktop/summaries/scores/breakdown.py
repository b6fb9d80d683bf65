"""Heat maps of scores."""

from dataclasses import replace

from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.scores.breakdown import CRITERION_TYPE, Breakdown, Group
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.standing import LEVEL_WITHIN
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.numerals import percent
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Headline, Table
from onemb_desktop.summaries.scores.model_cells import entrant_name, link_to_responses, task_count

COLUMNS_ACROSS_SCREEN = 7
_MOST_ROWS = 60
_NARROWEST_SHADED_RANGE = 0.2
"""The shades span at least this much of the score, so that a point or two does not look like a gulf."""


def _field_names() -> dict[str, str]:
    return {
        "domain": tr("Domain"),
        "subset": tr("Subset"),
        CRITERION_TYPE: tr("Criterion type"),
        "time_sensitivity": tr("Time sensitivity"),
        "tag": tr("Tag"),
    }


def heat_map_titles() -> dict[str, str]:
    return {
        "domain": tr("Score by domain"),
        "subset": tr("Score by subset"),
        CRITERION_TYPE: tr("Score by criterion type"),
        "time_sensitivity": tr("Score by time sensitivity"),
        "tag": tr("Score by tag"),
    }


def _group_name(group: Group) -> str:
    return group.name or tr("Not given")


def _most_tasks(group: Group) -> int:
    """Return the most tasks behind any of the group's scores."""
    return max((model.tasks for model in group.models), default=0)


def scored_groups(breakdown: Breakdown) -> list[Group]:
    return [group for group in breakdown.groups if _most_tasks(group)]


def keep_groups_containing(breakdown: Breakdown, text: str) -> Breakdown:
    sought = text.strip().casefold()
    matching = tuple(group for group in breakdown.groups if sought in _group_name(group).casefold())
    return replace(breakdown, groups=matching)


def _basis(breakdown: Breakdown) -> str:
    if breakdown.field == CRITERION_TYPE:
        basis = tr("Each cell is the score on the criteria of that type alone. Deeper shades are higher.")
        basis += " " + tr("Criteria count by their weights here, which they do not in ProfBench's scores by type.")
    else:
        basis = tr("Each cell is the score on those tasks alone. Deeper shades are higher.")
    if unscorable := [_group_name(group) for group in breakdown.groups if not group.scorable]:
        basis += " " + tr("With no positive weight, and so no score: {names}.", names=first_few(unscorable))
    return basis


def headline(breakdown: Breakdown) -> Headline:
    """Name the groups on which the models score highest and lowest."""
    field = _field_names()[breakdown.field]
    if not breakdown.groups:
        advice = tr("Add it by editing the tasks or by importing a table with that column.")
        return Headline(tr("This field is not filled in: {field}.", field=field), advice)
    averaged = [group for group in breakdown.groups if group.mean is not None]
    averaged.sort(key=lambda group: group.mean or 0)
    means = [group.mean or 0 for group in averaged]
    if not means or max(means) - min(means) < ROUNDING:
        return Headline(tr("There is no difference to show: {field}.", field=field), "", _basis(breakdown))
    worst = averaged[0]
    best = averaged[-1]
    finding = tr(
        "The models score highest on {best} and lowest on {worst}.", best=_group_name(best), worst=_group_name(worst)
    )
    if max(means) - min(means) <= LEVEL_WITHIN:
        finding = tr("The models score about the same throughout.")
    figures = tr(
        "They average {high} on {many} and {low} on {few}; the gap is not tested.",
        high=percent(max(means)),
        many=task_count(_most_tasks(best)),
        low=percent(min(means)),
        few=task_count(_most_tasks(worst)),
    )
    return Headline(finding, figures, _basis(breakdown))


class _HeatMap:
    """The shaded cells of some groups and models, which can be laid out either way round."""

    def __init__(self, scores: Scores, field: str, groups: list[Group], models: list[int]) -> None:
        """Set the range of the shades. `models` are places in the leaderboard, whose order every group has too."""
        self._scores = scores
        self._field = field
        self._groups = groups
        self._models = models
        shaded = [model.score for group in groups for model in group.models if model.score is not None]
        low = min(shaded, default=0)
        high = max(shaded, default=0)
        self._middle = (low + high) / 2
        self._range = max(high - low, _NARROWEST_SHADED_RANGE)
        self._help = tr("A number in brackets counts the tasks behind a score, where another model has more.")

    def _model_name(self, place: int) -> str:
        return entrant_name(self._scores.models[place])

    def _cell(self, group: Group, place: int) -> Cell:
        model = group.models[place]
        if model.score is None:
            return DASH
        link = link_to_responses(self._scores, model, about=_group_name(group), tasks=group.tasks)
        if self._field == CRITERION_TYPE:
            link = replace(link, criterion_type=group.name)
        fewer_tasks = f"({model.tasks:,})" if model.tasks < _most_tasks(group) else ""
        heat = 0.5 + (model.score - self._middle) / self._range
        return Cell(percent(model.score), fewer_tasks, order=model.score, link=link, heat=heat)

    def with_models_down(self, title: str) -> Table:
        columns = [Column(tr("Model"))]
        for group in self._groups:
            name = _group_name(group)
            columns.append(Column(name, f"{name}: {task_count(_most_tasks(group))}\n{self._help}", numeric=True))
        rows = []
        for place in self._models:
            cells = [self._cell(group, place) for group in self._groups]
            rows.append((Cell(self._model_name(place)), *cells))
        return Table(title, tuple(columns), tuple(rows))

    def with_models_across(self, title: str) -> Table:
        columns = [Column(_field_names()[self._field])]
        for place in self._models:
            name = self._model_name(place)
            columns.append(Column(name, f"{name}\n{self._help}", numeric=True))
        rows = []
        for group in self._groups:
            cells = [self._cell(group, place) for place in self._models]
            rows.append((Cell(_group_name(group), task_count(_most_tasks(group))), *cells))
        return Table(title, tuple(columns), tuple(rows))


def _largest_groups(groups: list[Group], limit: int) -> list[Group]:
    """Keep the groups with the most tasks, in the order that they had."""
    by_size = sorted(groups, key=lambda group: -_most_tasks(group))
    kept = {group.name for group in by_size[:limit]}
    return [group for group in groups if group.name in kept]


def heat_map(
    scores: Scores, breakdown: Breakdown, most_columns: int = COLUMNS_ACROSS_SCREEN, *, every_group: bool = False
) -> Table:
    """Show each model's score on each group. The models run down the side, unless only they fit across.

    The smallest groups are left out where they do not all fit, unless `every_group` is set.
    """
    title = heat_map_titles()[breakdown.field]
    groups = scored_groups(breakdown)
    models = [place for place in range(len(scores.models)) if any(group.models[place].tasks for group in groups)]
    room_for_models = len(groups) if every_group else most_columns
    models_across = len(groups) > most_columns and len(models) <= room_for_models
    room_for_groups = _MOST_ROWS if models_across else most_columns
    if not every_group and len(groups) > room_for_groups:
        title = tr("{title}: the {n} largest of {all:,}", title=title, n=room_for_groups, all=len(groups))
        groups = _largest_groups(groups, room_for_groups)
    cells = _HeatMap(scores, breakdown.field, groups, models)
    return cells.with_models_across(title) if models_across else cells.with_models_down(title)
