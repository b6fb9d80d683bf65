"""What the lead chooses for a report."""

from dataclasses import dataclass
from enum import StrEnum

MOST_EXAMPLES = 3


class ReportKind(StrEnum):
    AUDIT = "audit"
    EVALUATION = "evaluation"
    VALUATION = "valuation"


class ReportSection(StrEnum):
    AGREEMENT = "agreement"
    EACH_JUDGE = "each-judge"
    EXAMPLES = "examples"
    CORRECTED = "corrected"
    EXPERTS = "experts"
    SCORES = "scores"
    ANALYSES = "analyses"
    VALUE = "value"
    EARNINGS = "earnings"
    CONFIGURATIONS = "configurations"
    ARITHMETIC = "arithmetic"
    METHOD = "method"


TOPIC_SECTIONS = {
    ReportKind.AUDIT: (
        ReportSection.AGREEMENT,
        ReportSection.EACH_JUDGE,
        ReportSection.EXAMPLES,
        ReportSection.CORRECTED,
        ReportSection.EXPERTS,
    ),
    ReportKind.EVALUATION: (ReportSection.SCORES, ReportSection.ANALYSES),
    ReportKind.VALUATION: (ReportSection.VALUE, ReportSection.EARNINGS, ReportSection.ARITHMETIC),
}
"""Page one gives the finding and the limits of each kind that has one of these sections in the report."""
_USUAL_SECTIONS = {
    ReportKind.AUDIT: (*TOPIC_SECTIONS[ReportKind.AUDIT], ReportSection.CONFIGURATIONS, ReportSection.METHOD),
    ReportKind.EVALUATION: (
        *TOPIC_SECTIONS[ReportKind.EVALUATION],
        ReportSection.EARNINGS,
        ReportSection.CONFIGURATIONS,
        ReportSection.METHOD,
    ),
    ReportKind.VALUATION: (*TOPIC_SECTIONS[ReportKind.VALUATION], ReportSection.METHOD),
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
    judge: str | None = None
    """The judge that an audit is about. By default, the best."""
    examples: tuple[str, ...] = ()
    """The disagreements to work through, each as TASK/MODEL/CRITERION. With none, onemb picks them."""
    titles: bool = True
    """Tasks are listed by title, and not by id."""

    @property
    def is_narrowed(self) -> bool:
        return bool(self.domains or self.subsets or self.models)

    @property
    def topics(self) -> tuple[ReportKind, ...]:
        """The report's own kind, and then each other kind that has a section in it."""
        topics = [self.kind] if self.kind else []
        for kind, sections in TOPIC_SECTIONS.items():
            if kind not in topics and any(self.has_section(section) for section in sections):
                topics.append(kind)
        return tuple(topics)

    def has_section(self, section: ReportSection) -> bool:
        return self.sections is not None and section in self.sections


def usual_sections(kind: ReportKind | None) -> tuple[ReportSection, ...]:
    """Return the sections that a report has unless the lead chooses others. With no kind, that is all of them."""
    return _USUAL_SECTIONS[kind] if kind else tuple(ReportSection)
