"""What the lead chooses for a report."""

from dataclasses import dataclass
from enum import StrEnum


class ReportKind(StrEnum):
    AUDIT = "audit"
    EVALUATION = "evaluation"
    VALUATION = "valuation"


class ReportSection(StrEnum):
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
    ReportKind.AUDIT: (
        ReportSection.AGREEMENT,
        ReportSection.EACH_JUDGE,
        ReportSection.CORRECTED,
        ReportSection.EXPERTS,
    ),
    ReportKind.EVALUATION: (ReportSection.SCORES, ReportSection.ANALYSES),
    ReportKind.VALUATION: (ReportSection.VALUE, ReportSection.EARNINGS, ReportSection.ARITHMETIC),
}
"""Page one gives the finding and the limits of each kind that has one of these sections in the report."""
USUAL_SECTIONS = {
    ReportKind.AUDIT: (*TOPICS[ReportKind.AUDIT], ReportSection.CONFIGURATIONS, ReportSection.METHOD),
    ReportKind.EVALUATION: (
        *TOPICS[ReportKind.EVALUATION],
        ReportSection.EARNINGS,
        ReportSection.CONFIGURATIONS,
        ReportSection.METHOD,
    ),
    ReportKind.VALUATION: (*TOPICS[ReportKind.VALUATION], ReportSection.METHOD),
}


class ReportLanguage(StrEnum):
    ENGLISH = "en"
    CHINESE = "zh"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True)
class ReportOptions:
    kind: ReportKind | None = None
    """By default, the first that the project has data for."""
    sections: tuple[ReportSection, ...] | None = None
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
    def topics(self) -> tuple[ReportKind, ...]:
        """The report's own kind first."""
        others = [kind for kind, own in TOPICS.items() if set(own) & set(self.sections or ())]
        return tuple(dict.fromkeys([*filter(None, [self.kind]), *others]))
