"""The entries of the rate library, and the starter rates that every library has."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.terms import Period, name_key
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.domain.value.wage_matching import occupation_key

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
STARTER_SOURCE = "Yang et al. 2026, arXiv 2603.07980, table 1"
_RISING_STATISTICS = (("p10", "p25", "median", "p75", "p90"), ("low", "median", "high"))
_MOST_LISTED = 4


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
    """Its number in the library, or 0 before it is there."""

    @property
    def starter(self) -> bool:
        """Whether it is one of the starter rates."""
        return 0 < self.id <= len(STARTERS)

    @property
    def key(self) -> str:
        """What identifies it in the library. A later entry with the same key corrects this one."""
        names = self.code, self.occupation, self.region, self.industry, self.source
        return "\t".join((*map(name_key, names), str(self.year or ""), self.currency))

    @property
    def search_text(self) -> str:
        names = self.code, self.code.replace("-", ""), self.occupation, self.region, self.industry, self.source
        return "\t".join((*map(name_key, names), str(self.year or ""), self.currency.lower()))

    @property
    def label(self) -> str:
        parts = f"{self.code} {self.occupation}".strip(), self.industry, self.region, self.year, self.source
        return ", ".join(str(part) for part in parts if part)

    def rate(self, statistic: str = "") -> Rate:
        """Make a rate of the figure for this statistic, or else of the source's usual one."""
        figures = dict(self.figures)
        usual_statistic, _ = self.figures[0]
        statistic = statistic or usual_statistic
        if statistic not in figures:
            raise InputError(self._explain_missing(statistic))
        return Rate(
            wage=figures[statistic],
            currency=self.currency,
            per=self.per,
            benefits_included=self.benefits_included,
            source=self.source,
            occupation=self.occupation,
            region=self.region,
            year=self.year,
            code=self.code,
            statistic=statistic,
            p25=figures.get("p25"),
            p75=figures.get("p75"),
            industry=self.industry,
        )

    def _explain_missing(self, statistic: str) -> str:
        if statistic in self.top_coded:
            text = translatable(
                "The {figure} for {name} is at or above the highest wage that its source publishes, so it is not"
                " known. Choose from: {others}."
            )
        else:
            text = translatable("There is no {figure} for {name}. Choose from: {others}.")
        others = tr(", ").join(tr(STATISTICS[known]) for known, _ in self.figures)
        return tr(text, figure=tr(STATISTICS[statistic]), name=quoted(self.occupation), others=others)


@dataclass(frozen=True)
class WageMatches:
    """What a search of the library found."""

    wages: tuple[Wage, ...]
    total: int
    """How many match, of which `wages` may be only the first."""


def order_wage_figures(figures: dict[str, Decimal]) -> tuple[tuple[str, Decimal], ...]:
    """Put figures in the order that a `Wage` holds them.

    Percentiles that fall as they rise are refused: they were mistyped, or are in the wrong columns.
    """
    for rising in _RISING_STATISTICS:
        given = [statistic for statistic in rising if statistic in figures]
        for lower, upper in pairwise(given):
            if figures[lower] > figures[upper]:
                raise InputError(
                    tr("The {lower} is above the {upper}.", lower=tr(STATISTICS[lower]), upper=tr(STATISTICS[upper]))
                )
    return tuple((statistic, figures[statistic]) for statistic in STATISTICS if statistic in figures)


def _starter(number: int, occupation: str, hourly_wage: str, currency: str, region: str) -> Wage:
    return Wage(
        id=number,
        occupation=occupation,
        figures=(("", Decimal(hourly_wage)),),
        currency=currency,
        per=Period.HOUR,
        benefits_included=True,
        source=STARTER_SOURCE,
        region=region,
        year=2026,
    )


STARTERS = (
    _starter(1, "Finance", "175.7", "USD", "Global"),
    _starter(2, "Finance", "312.6", "CNY", "China"),
    _starter(3, "Law", "243", "USD", "Global"),
    _starter(4, "Law", "180.4", "CNY", "China"),
    _starter(5, "Healthcare", "354.9", "USD", "Global"),
    _starter(6, "Healthcare", "189.9", "CNY", "China"),
    _starter(7, "Natural science", "84.6", "USD", "Global"),
    _starter(8, "Natural science", "118.5", "CNY", "China"),
    _starter(9, "Industry", "114.9", "USD", "Global"),
    _starter(10, "Industry", "152.1", "CNY", "China"),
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


def narrow_wages(named: Iterable[Wage], query: WageQuery) -> list[Wage]:
    """Narrow the entries that have the query's code or title to those that fit the rest of it."""
    wages = [wage for wage in named if query.year in (None, wage.year) and query.currency in ("", wage.currency)]
    if region := occupation_key(query.region):  # only the whole name will do: Virginia is not West Virginia
        wages = [wage for wage in wages if occupation_key(wage.region) == region]
    if source := occupation_key(query.source):
        wages = _equal_or_else_containing(wages, "source", source)
    # Where no industry is asked for, this prefers the entries for all industries.
    wages = _equal_or_else_containing(wages, "industry", occupation_key(query.industry))
    return _without_undated_copies(_without_outranked_groups(wages))


def _equal_or_else_containing(wages: list[Wage], attribute: str, wanted_key: str) -> list[Wage]:
    """Keep the entries whose attribute is the wanted one or, if there are none, those whose attribute contains it."""
    equal = [wage for wage in wages if occupation_key(getattr(wage, attribute)) == wanted_key]
    return equal or [wage for wage in wages if wanted_key in occupation_key(getattr(wage, attribute))]


def _without_outranked_groups(wages: list[Wage]) -> list[Wage]:
    """Drop a group of occupations where the same survey gives a single occupation too."""

    def survey(wage: Wage) -> tuple[object, ...]:
        return wage.source, wage.year, wage.region, wage.industry

    detailed = {survey(wage) for wage in wages if not wage.group}
    return [wage for wage in wages if not (wage.group and survey(wage) in detailed)]


def _without_undated_copies(wages: list[Wage]) -> list[Wage]:
    """Drop an entry with no year where one with a year gives the same figures."""
    dated = {(wage.figures, wage.region, wage.industry) for wage in wages if wage.year}
    return [wage for wage in wages if wage.year or (wage.figures, wage.region, wage.industry) not in dated]


def only_wage(matches: Sequence[Wage], query: WageQuery, nearest: Sequence[Wage]) -> Wage:
    """Return the only match, or raise an error that lists the several, or else the `nearest` entries."""
    if len(matches) == 1:
        return matches[0]
    name = quoted(", ".join(str(part) for part in query if part), 120)
    if matches:
        message = tr(
            "{name} could be any of {n} wages: {wages}. Say which by its code, year, region, source or industry.",
            name=name,
            n=f"{len(matches):,}",
            wages=_first_labels(matches),
        )
    elif nearest:
        labels = _first_labels(nearest)
        message = tr("The rate library has no wage for {name}. The nearest are: {wages}.", name=name, wages=labels)
    else:
        message = tr(
            "The rate library has no wage for {name}. Import a wage table that has it, or give a wage and currency.",
            name=name,
        )
    raise InputError(message)


def _first_labels(wages: Sequence[Wage]) -> str:
    labels = [wage.label for wage in wages[:_MOST_LISTED]]
    if len(wages) > _MOST_LISTED:
        labels.append("…")
    return "; ".join(labels)
