"""What the lead chooses for a report."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    AUDIT = "audit"
    EVALUATION = "evaluation"
    VALUATION = "valuation"


class Section(StrEnum):
    AGREEMENT = "agreement"
    EACH_JUDGE = "each-judge"
    CORRECTED = "corrected"
    EXPERTS = "experts"
    SCORES = "scores"
    ANALYSES = "analyses"
    VALUE = "value"
    EARNINGS = "earnings"
    CONFIGURATIONS = "configurations"
    ARITHMETIC = "arithmetic"
    METHOD = "method"


TOPICS = {
    Kind.AUDIT: (Section.AGREEMENT, Section.EACH_JUDGE, Section.CORRECTED, Section.EXPERTS),
    Kind.EVALUATION: (Section.SCORES, Section.ANALYSES),
    Kind.VALUATION: (Section.VALUE, Section.EARNINGS, Section.ARITHMETIC),
}
"""Page one gives the finding and the limits of each kind that has one of these sections in the report."""
USUAL_SECTIONS = {
    Kind.AUDIT: (*TOPICS[Kind.AUDIT], Section.CONFIGURATIONS, Section.METHOD),
    Kind.EVALUATION: (*TOPICS[Kind.EVALUATION], Section.EARNINGS, Section.CONFIGURATIONS, Section.METHOD),
    Kind.VALUATION: (*TOPICS[Kind.VALUATION], Section.METHOD),
}


class ReportLanguage(StrEnum):
    ENGLISH = "en"
    CHINESE = "zh"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True)
class ReportOptions:
    kind: Kind | None = None
    """By default, the first that the project has data for."""
    sections: tuple[Section, ...] | None = None
    """By default the kind's usual ones or, with no kind either, all."""
    title: str = ""
    language: ReportLanguage = ReportLanguage.ENGLISH
    paper: Paper = Paper.A4
    hide_names: bool = False
    rater: str | None = None
    """Whose marks scores and earnings rest on. By default the experts' reference, else the first judge."""
    domains: tuple[str, ...] = ()
    subsets: tuple[str, ...] = ()
    models: tuple[str, ...] = ()
    """Each narrows the scope, unless it is empty."""

    @property
    def narrowed(self) -> bool:
        return bool(self.domains or self.subsets or self.models)

    @property
    def topics(self) -> tuple[Kind, ...]:
        """The report's own kind first."""
        others = [kind for kind, own in TOPICS.items() if set(own) & set(self.sections or ())]
        return tuple(dict.fromkeys([*filter(None, [self.kind]), *others]))
