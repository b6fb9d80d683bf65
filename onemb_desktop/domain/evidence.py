"""Everything that the figures follow from, with no long text. Rows refer to each other by position."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.report.methods import Methods
from onemb_desktop.domain.terms import Caveat, RaterKind, Scheme, name_key
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.domain.value.exchange_rates import ExchangeRates
from onemb_desktop.domain.value.money import Money, Rate

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]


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
    tags: tuple[str, ...] = ()
    tuning: bool = False
    time_sensitivity: str = ""
    excluded_because: str | None = None
    """Why the lead left it out of scores and value."""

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
class RaterFacts:
    name: str
    kind: RaterKind
    tuned: bool = False
    """It, or a judge that it was built on, has learnt from the tuning tasks."""
    is_panel: bool = False
    consistency: float | None = None
    cost_per_thousand: Money | None = None


@dataclass(frozen=True)
class Criteria:
    """Every node of every rubric, sorted by task."""

    task: Ints
    parent: Ints
    """-1 at the top of a rubric."""
    weight: Floats
    types: Sequence[tuple[str, ...]] = ()
    ids: Sequence[int] = ()


@dataclass(frozen=True)
class Responses:
    task: Ints
    keys: tuple[ResponseKey, ...]
    cut_off: tuple[int, ...] = ()
    """Those that the model did not finish."""
    length: Sequence[int] = ()
    """0 where there is no text."""
    ids: Sequence[int] = ()
    human: tuple[int, ...] = ()
    """Those that are a person's answers."""
    costs: tuple[tuple[int, Money], ...] = ()
    """What the model's answer cost, for those where it is known."""


@dataclass(frozen=True)
class Draw:
    """Each response of the frame was as likely to be drawn as any other."""

    frame: Ints
    drawn: Ints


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
    exchange: ExchangeRates | None = None
    model_costs: tuple[tuple[str, str, Money], ...] = ()
    """By model and condition, what the lead says that a response costs where none was recorded."""
    caveats: tuple[Caveat, ...] = ()
    methods: Methods = field(default_factory=Methods)
    """The newest, unless an older report is being recomputed."""

    def rater_named(self, name: str) -> int:
        for index, rater in enumerate(self.raters):
            if name_key(rater.name) == name_key(name):
                return index
        known = ", ".join(rater.name for rater in self.raters) or tr("none")
        raise InputError(tr("No rater is called {name}. This project has: {known}.", name=quoted(name), known=known))

    def raters_with_marks(self, kind: RaterKind) -> list[int]:
        marked = np.bincount(self.marks.rater, minlength=len(self.raters))
        return [index for index, rater in enumerate(self.raters) if rater.kind is kind and marked[index]]
