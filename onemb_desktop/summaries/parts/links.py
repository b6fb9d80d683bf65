"""What a figure leads down to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DrillDown:
    """The responses behind a figure. An empty filter lets all through."""

    title: str
    models: tuple[tuple[str, str], ...] = ()
    """Each a model and its condition."""
    tasks: tuple[str, ...] = ()
    criterion: int | None = None
    """Only responses marked yes, or above the lowest level, on the criterion with this id."""
    criterion_type: str | None = None
    """Only tasks with criteria of this type, which are then shown first."""
    scores: tuple[float, float] | None = None
    """Only complete responses that score from the first up to, but short of, the second; 1 includes 1."""
    passes: tuple[bool | None, ...] = ()
    """Only responses that were begun, and that pass (True), fail (False) or are undecided (None)."""
    incomplete: bool = False
    shown_first: int | None = None
    """The id of a criterion to put at the head of each response's marks."""


@dataclass(frozen=True)
class TasksOf:
    """The tasks that make up a total. None lets all through."""

    domain: str | None
    subset: str | None
    currency: str | None
    """None for the tasks that have no value."""
