"""The rate library's entries, and finding the one that somebody means."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.terms import Period, name_key
from onemb_desktop.domain.value.money import Rate

STATISTICS = {
    "": translatable("wage"),
    "mean": translatable("mean"),
    "median": translatable("median"),
    "p10": translatable("10th percentile"),
    "p25": translatable("25th percentile"),
    "p75": translatable("75th percentile"),
    "p90": translatable("90th percentile"),
    "low": translatable("low figure"),
    "high": translatable("high figure"),
}
"""The figures that a source may give. The first that it has is its usual one."""
BLS = "BLS OEWS"
STARTER = "Yang et al. 2026, arXiv 2603.07980, table 1"
_LISTED = 4


@dataclass(frozen=True)
class Wage:
    """What one source says that an occupation is paid. Choosing one of its figures makes a `Rate`."""

    occupation: str
    figures: tuple[tuple[str, Decimal], ...]
    """By statistic, in the order of `STATISTICS`."""
    currency: str
    per: Period = Period.HOUR
    benefits_included: bool = False
    source: str = ""
    region: str = ""
    year: int | None = None
    code: str = ""
    industry: str = ""
    """Empty for all industries."""
    group: bool = False
    """It sums up several occupations."""
    top_coded: tuple[str, ...] = ()
    """Statistics that the source gives only as at or above its highest published wage."""
    id: int = field(default=0, compare=False)

    @property
    def starter(self) -> bool:
        return 0 < self.id <= len(STARTERS)

    @property
    def key(self) -> str:
        """A later entry with the same key corrects this one."""
        names = self.code, self.occupation, self.region, self.industry, self.source
        return "\t".join((*map(name_key, names), str(self.year or ""), self.currency))

    @property
    def words(self) -> str:
        """What a search looks in."""
        parts = self.code, self.code.replace("-", ""), self.occupation, self.region, self.industry, self.source
        return "\t".join((*map(name_key, parts), str(self.year or ""), self.currency.lower()))

    @property
    def label(self) -> str:
        parts = f"{self.code} {self.occupation}".strip(), self.industry, self.region, self.year, self.source
        return ", ".join(map(str, filter(None, parts)))

    def rate(self, statistic: str = "") -> Rate:
        """At this statistic, or else at the usual one."""
        figures = dict(self.figures)
        statistic = statistic or self.figures[0][0]
        if statistic not in figures:
            if statistic in self.top_coded:
                text = translatable(
                    "The {figure} for {name} is at or above the highest wage that its source publishes, so it is not"
                    " known. Choose from: {others}."
                )
            else:
                text = translatable("There is no {figure} for {name}. Choose from: {others}.")
            others = tr(", ").join(tr(STATISTICS[known]) for known in figures)
            raise InputError(tr(text, figure=tr(STATISTICS[statistic]), name=quoted(self.occupation), others=others))
        return Rate(
            figures[statistic], self.currency, self.per, self.benefits_included, self.source, self.occupation,
            self.region, self.year, self.code, statistic, figures.get("p25"), figures.get("p75"), self.industry,
        )  # fmt: skip


def in_order(figures: dict[str, Decimal]) -> tuple[tuple[str, Decimal], ...]:
    """The figures for a `Wage`. Percentiles that fall as they rise were mistyped, or are in the wrong columns."""
    for ladder in (("p10", "p25", "median", "p75", "p90"), ("low", "median", "high")):
        rungs = [name for name in ladder if name in figures]
        for lower, upper in pairwise(rungs):
            if figures[lower] > figures[upper]:
                raise InputError(
                    tr("The {lower} is above the {upper}.", lower=tr(STATISTICS[lower]), upper=tr(STATISTICS[upper]))
                )
    return tuple((name, figures[name]) for name in STATISTICS if name in figures)


_STARTING = (
    ("Finance", "175.7", "312.6"),
    ("Law", "243", "180.4"),
    ("Healthcare", "354.9", "189.9"),
    ("Natural science", "84.6", "118.5"),
    ("Industry", "114.9", "152.1"),
)
STARTERS = tuple(
    Wage(name, (("", Decimal(amount)),), currency, Period.HOUR, True, STARTER, region, 2026, id=2 * row + column)
    for row, (name, *amounts) in enumerate(_STARTING)
    for column, (amount, currency, region) in enumerate(
        zip(amounts, ("USD", "CNY"), ("Global", "China"), strict=True), 1
    )
)
"""In every library, numbered from 1. None applies until it is chosen."""


class WageQuery(NamedTuple):
    """An occupation by its code or whole title, and whatever else is said to tell its entries apart."""

    occupation: str
    region: str = ""
    year: int | None = None
    source: str = ""
    industry: str = ""
    currency: str = ""


def occupation_key(name: str) -> str:
    """A code or title without case, spacing or punctuation, but for the signs that tell C# from C++."""
    return "".join(letter for letter in name_key(name).removesuffix(".00") if letter.isalnum() or letter in "+#")


def candidates(named: Iterable[Wage], wanted: WageQuery) -> list[Wage]:
    """Of the entries with the wanted code or title, those that fit the rest. One occupation outranks a group."""
    found = [w for w in named if wanted.year in (None, w.year) and wanted.currency in ("", w.currency)]
    for part in ("region", "source", "industry"):
        said = occupation_key(getattr(wanted, part))
        same = [w for w in found if occupation_key(getattr(w, part)) == said]
        if part == "industry" or said:
            partly = part != "region"  # Virginia is not West Virginia
            found = same or [w for w in found if partly and said in occupation_key(getattr(w, part))]
    detailed = {(w.source, w.year, w.region, w.industry) for w in found if not w.group}
    found = [w for w in found if not (w.group and (w.source, w.year, w.region, w.industry) in detailed)]
    dated = {(w.figures, w.region, w.industry) for w in found if w.year}
    return [w for w in found if w.year or (w.figures, w.region, w.industry) not in dated]


def the_one(found: Sequence[Wage], wanted: WageQuery, near: Sequence[Wage]) -> Wage:
    """The only candidate. `near` are the entries to mention if there is none."""
    if len(found) == 1:
        return found[0]
    name = quoted(", ".join(map(str, filter(None, wanted))), 120)
    listed = "; ".join(wage.label for wage in (found or near)[:_LISTED]) + "; …" * (len(found or near) > _LISTED)
    if found:
        message = tr(
            "{name} could be any of {n} wages: {wages}. Say which by its code, year, region, source or industry.",
            name=name,
            n=f"{len(found):,}",
            wages=listed,
        )
    elif near:
        message = tr("The rate library has no wage for {name}. The nearest are: {wages}.", name=name, wages=listed)
    else:
        message = tr(
            "The rate library has no wage for {name}. Import a wage table that has it, or give a wage and currency.",
            name=name,
        )
    raise InputError(message)


class RateScope(NamedTuple):
    """A domain's tasks, or those of one of its subsets. The domain of tasks that have none is empty."""

    domain: str
    subset: str = ""

    @property
    def key(self) -> tuple[str, str]:
        return name_key(self.domain), name_key(self.subset)


@dataclass(frozen=True)
class ScopeRate:
    scope: RateScope
    tasks: int
    overridden: int
    """Tasks with a rate of their own."""
    lacking: int
    """Tasks with no rate at all."""
    rate: Rate | None
    inherited: bool
    """The subset has no rate, and this is its domain's."""


@dataclass(frozen=True)
class Found:
    wages: tuple[Wage, ...]
    total: int
    """How many match, of which `wages` may be only the first."""
