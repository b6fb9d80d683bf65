"""Names, cells and links that the tables about models share."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Protocol, TypeVar

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.numerals import count, percent
from onemb_desktop.summaries.parts.tables import DASH, Cell
from onemb_desktop.summaries.parts.whose_marks import model_name


class AboutEntrant(Protocol):
    """Any record about a model under one condition, or about a person."""

    @property
    def model(self) -> str: ...

    @property
    def condition(self) -> str: ...


_Record = TypeVar("_Record", bound=AboutEntrant)


def entrant_name(entrant: AboutEntrant) -> str:
    return model_name(entrant.model, entrant.condition)


def find_entrant(records: Iterable[_Record], name: str) -> _Record | None:
    """Return the first record about the entrant with this name, if there is one."""
    for record in records:
        if entrant_name(record) == name:
            return record
    return None


def task_count(tasks: int) -> str:
    return trn("{n} task", "{n} tasks", tasks)


def link_to_responses(
    scores: Scores, *entrants: AboutEntrant, about: str = "", tasks: tuple[str, ...] = ()
) -> DrillDown:
    """Link to the responses of these entrants, or else of all models, to these tasks, or else to all that count."""
    who = tr(" and ").join(entrant_name(entrant) for entrant in entrants) or tr("All models")
    if not entrants:
        entrants = tuple(model for model in scores.models if not model.human)
    return DrillDown(
        title=f"{who} · {about}" if about else who,
        models=tuple((entrant.model, entrant.condition) for entrant in entrants),
        tasks=tasks,
    )


def with_link(cell: Cell, link: DrillDown) -> Cell:
    """Give a figure's cell a link, unless the figure is undefined."""
    return cell if cell.order is None else replace(cell, link=link)


def percent_cell(share: float | None, link: DrillDown | None = None) -> Cell:
    return DASH if share is None else Cell(percent(share), order=share, link=link)


def count_out_of(part: int, whole: int, link: DrillDown) -> Cell:
    return replace(count(part, link), aside=tr("of {n:,}", n=whole))
