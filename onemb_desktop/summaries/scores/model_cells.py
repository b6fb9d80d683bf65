"""Names, cells and links that the tables about models share."""

from dataclasses import replace
from typing import Protocol

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.numerals import percent
from onemb_desktop.summaries.parts.tables import Cell, Tone
from onemb_desktop.summaries.parts.whose_marks import model_name

BLANK = Cell("–", tone=Tone.MUTED)


class Entered(Protocol):
    @property
    def model(self) -> str: ...

    @property
    def condition(self) -> str: ...


def name(one: Entered) -> str:
    return model_name(one.model, one.condition)


def task_count(n: int) -> str:
    return trn("{n} task", "{n} tasks", n)


def behind(result: Scores, *entrants: Entered, about: str = "", tasks: tuple[str, ...] = ()) -> DrillDown:
    """The responses of these entrants, or else of all models, to these tasks, or else to all that count."""
    who = tr(" and ").join(map(name, entrants)) or tr("All models")
    return DrillDown(
        f"{who} · {about}" if about else who,
        tuple((one.model, one.condition) for one in entrants or [one for one in result.models if not one.human]),
        tasks,
    )


def linked(cell: Cell, link: DrillDown) -> Cell:
    """An undefined figure leads nowhere."""
    return cell if cell.order is None else replace(cell, link=link)


def share(value: float | None, link: DrillDown | None = None) -> Cell:
    return BLANK if value is None else Cell(percent(value), order=value, link=link)
