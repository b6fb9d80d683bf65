"""Everything that the figures follow from, with no long text. Rows refer to each other by position."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.report.methods import Methods
from onemb_desktop.domain.scales.scale import YES_NO, Scale
from onemb_desktop.domain.terms import Caveat, RaterKind, Scheme, name_key
from onemb_desktop.domain.value.estimates import Accuracy, Estimate
from onemb_desktop.domain.value.exchange_rates import ExchangeRates
from onemb_desktop.domain.value.money import Money, Rate

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]

NO_PARENT = -1
NOT_SHARED = -1
YES_NO_POSITION = 0
"""The position of yes and no among the scales."""


@dataclass(frozen=True)
class TaskFacts:
    key: str
    title: str = ""
    domain: str = ""
    subset: str = ""
    scheme: Scheme = Scheme.EXPERT
    estimates: tuple[Estimate, ...] = ()
    rate: Rate | None = None
    given: Money | None = None
    """A value that was stated outright, not worked out from hours and a rate."""
    tags: tuple[str, ...] = ()
    tuning: bool = False
    """It is set aside for tuning judges."""
    time_sensitivity: str = ""
    excluded_because: str | None = None
    """Why the lead left it out of scores and value."""
    lite: bool = False
    """It is in the Lite subset."""
    stratum: int | None = None
    """The part of the sample for hours in which it could have been drawn."""
    drawn_for_hours: bool = False

    def groups(self, by: str) -> tuple[str, ...]:
        """Name the groups that the task falls in, when tasks are sliced by this field."""
        groups = {
            "domain": (self.domain,),
            "subset": (self.subset,),
            "time_sensitivity": (self.time_sensitivity,),
            "tag": self.tags,
        }
        return groups[by]


@dataclass(frozen=True)
class ModelVersion:
    """What a judge's server reported its model to be, and on which days."""

    name: str
    first_day: date
    last_day: date


@dataclass(frozen=True)
class LaterRun:
    """A judge's latest run after its first."""

    number: int
    versions: tuple[ModelVersion, ...]


@dataclass(frozen=True)
class RaterFacts:
    name: str
    kind: RaterKind
    tuned: bool = False
    """It, or a judge that it was built on, has learnt from the tuning tasks."""
    is_panel: bool = False
    consistency: float | None = None
    """The share of a judge's verdicts that are alike in all its runs."""
    cost_per_thousand: Money | None = None
    """What a thousand of a judge's verdicts cost."""
    versions: tuple[ModelVersion, ...] = ()
    """Those behind a judge's first run, oldest first."""
    later_run: LaterRun | None = None
    put_away: bool = False
    read_before: int = 0
    """Of the marked responses that a judge is measured on, those whose verdicts were read before it was worded."""


@dataclass(frozen=True)
class Criteria:
    """Every node of every rubric, sorted by task."""

    task: Ints
    parent: Ints
    """NO_PARENT at the top of a rubric."""
    weight: Floats
    types: Sequence[tuple[str, ...]] = ()
    ids: Sequence[int] = ()
    scales: Sequence[Scale] = (YES_NO,)
    """The scales in use, without their guides. The first is always yes and no."""
    scale: Sequence[int] = ()
    """Each criterion's position among the scales. Empty where all are yes and no."""
    shared: Sequence[int] = ()
    """Each criterion's position among those that tasks share, or NOT_SHARED. Empty where none is shared."""
    shared_names: Sequence[str] = ()
    """The wording of each shared criterion, or else its id. A report's evidence has numbers in their place."""


def number_scales(scale_of_each: Iterable[Scale]) -> tuple[tuple[Scale, ...], tuple[int, ...]]:
    """Return `Criteria.scales` and `Criteria.scale` for criteria with these scales."""
    scales = [YES_NO]
    position_by_levels: dict[object, int] = {}
    positions = []
    for scale in scale_of_each:
        if not scale.is_yes_no and scale.meaning not in position_by_levels:
            position_by_levels[scale.meaning] = len(scales)
            scales.append(scale.without_guide())
        positions.append(YES_NO_POSITION if scale.is_yes_no else position_by_levels[scale.meaning])
    return tuple(scales), tuple(positions) if position_by_levels else ()


@dataclass(frozen=True)
class Responses:
    """Every response, sorted by task."""

    task: Ints
    keys: tuple[ResponseKey, ...]
    cut_off: tuple[int, ...] = ()
    """The positions of those that the model did not finish."""
    length: Sequence[int] = ()
    """0 where there is no text."""
    ids: Sequence[int] = ()
    human: tuple[int, ...] = ()
    """The positions of those that are a person's answers."""
    costs: tuple[tuple[int, Money], ...] = ()
    """What the model's answer cost, for those where it is known."""


@dataclass(frozen=True)
class Batches:
    """How a draw is divided, so that the finding can be looked at after each part."""

    number: Ints
    """For each drawn response, its batch, from 1."""
    bar: Decimal
    """The bar for κ when it was drawn."""
    stopped_after: int | None = None
    """The batch after which the lead ended the marking."""


@dataclass(frozen=True)
class Draw:
    """A random draw of responses. Each one in the frame was as likely to be drawn as any other."""

    frame: Ints
    drawn: Ints
    batches: Batches | None = None
    """None for an extension, and for a sample that release 0.1.0 drew."""


@dataclass(frozen=True)
class Marks:
    """Each rater's standing marks and rulings on the current wording of leaves; first repeat only."""

    response: Ints
    criterion: Ints
    rater: Ints
    kind: Ints
    answer: Ints
    blind_answer: Ints
    provenance: Ints
    blind_provenance: Ints
    version: Ints = field(default_factory=lambda: np.zeros(0, np.int64))
    """A verdict's position among its judge's versions, or -1. Empty unless some judge has several."""


@dataclass(frozen=True)
class Unseen:
    """How many of a judge's verdicts on one response were given without something that the files hold."""

    rater: int
    response: int
    verdicts: int
    is_unread: bool
    """Release 0.1.0 gave them, with none of the response's documents."""


@dataclass(frozen=True)
class Evidence:
    settings: Settings
    tasks: tuple[TaskFacts, ...]
    criteria: Criteria
    responses: Responses
    raters: tuple[RaterFacts, ...]
    marks: Marks
    draws: tuple[Draw, ...] = ()
    """The present sample's first draw, and then its extensions."""
    seconds_per_mark: float | None = None
    earlier_samples: int = 0
    """How many samples were drawn before the present one."""
    exchange: ExchangeRates | None = None
    model_costs: tuple[tuple[str, str, Money], ...] = ()
    """By model and condition, what the lead says that a response costs where none was recorded."""
    caveats: tuple[Caveat, ...] = ()
    later_marks: Marks | None = None
    """The verdicts of each judge's `later_run`."""
    earlier_hours_samples: int = 0
    unseen: tuple[Unseen, ...] = ()
    suggestion_accuracy: Accuracy | None = None
    """Where some task rests on a suggestion. It takes the prompts to measure, so it is added after reading."""
    methods: Methods = field(default_factory=Methods)
    """The newest, unless an older report is being recomputed."""

    def rater_named(self, name: str) -> int:
        """Return the position of the rater with this name, whatever its case and spacing."""
        for index, rater in enumerate(self.raters):
            if name_key(rater.name) == name_key(name):
                return index
        known = ", ".join(rater.name for rater in self.raters) or tr("none")
        raise InputError(tr("No rater is called {name}. This project has: {known}.", name=quoted(name), known=known))

    def raters_with_marks(self, kind: RaterKind, *, put_away: bool = False) -> list[int]:
        """Return the positions of the experts, or of the judges, who have given a mark or a ruling.

        With `put_away`, return instead those that are left out of results.
        """
        mark_counts = np.bincount(self.marks.rater, minlength=len(self.raters))
        return [
            index
            for index, rater in enumerate(self.raters)
            if rater.kind is kind and rater.put_away == put_away and mark_counts[index]
        ]

    def count_unseen(self, judge: int, *, unread: bool) -> int:
        """Count a judge's verdicts on unread files, or else those for which it lacked only a part."""
        return sum(item.verdicts for item in self.unseen if item.rater == judge and item.is_unread == unread)

    def tuning_tasks(self) -> Bools:
        """Say of each task whether it is set aside for tuning."""
        return np.array([task.tuning for task in self.tasks], bool)

    def included_tasks(self) -> Bools:
        """Say of each task whether it counts towards scores and value."""
        return np.array([task.excluded_because is None for task in self.tasks], bool)
