"""What a report can be made of, and its pages as pictures before it is signed."""

from dataclasses import dataclass, replace

from onemb_desktop.domain.report.options import ReportKind, ReportOptions
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.report import writing
from onemb_desktop.operations.report.report_inputs import likely_kind
from onemb_desktop.operations.results import Result, with_raters
from onemb_desktop.pdf import reading
from onemb_desktop.store import evidence
from onemb_desktop.store.team import packets

SCOPES = ("domains", "subsets", "models")
"""The options that narrow a report."""


@dataclass(frozen=True)
class ReportOffer:
    kind: ReportKind
    scopes: dict[str, tuple[str, ...]]
    """The names that each of SCOPES can take."""


@dataclass(frozen=True)
class Preview:
    pdf: bytes
    pages: int
    opening: str
    """The text of the first pages."""
    warnings: tuple[str, ...]

    def picture(self, page: int, width: int) -> reading.PagePicture:
        return reading.page_picture(self.pdf, page, width)


def project_key(project: OpenProject) -> str:
    """The same wherever the file is moved."""
    with project.db.read():
        return packets.project_uid(project.db)


def offer(project: OpenProject) -> Result[ReportOffer]:
    facts = evidence.read(project.db)
    found = (
        {task.domain for task in facts.tasks},
        {task.subset for task in facts.tasks},
        {key.model for key in facts.responses.keys},
    )
    scopes = {scope: tuple(sorted(names, key=str.casefold)) for scope, names in zip(SCOPES, found, strict=True)}
    return with_raters(facts, ReportOffer(likely_kind(facts), scopes))


def within(options: ReportOptions, offered: Result[ReportOffer]) -> tuple[ReportOptions, list[str]]:
    """The options without the names that the project no longer has, and those names."""
    gone: list[str] = []
    options = replace(options, kind=options.kind or offered.figures.kind)
    if options.rater and options.rater not in offered.experts + offered.judges:
        gone.append(options.rater)
        options = replace(options, rater=None)
    for scope, known in offered.figures.scopes.items():
        chosen = getattr(options, scope)
        gone += (name for name in chosen if name not in known)
        options = narrow(options, scope, tuple(name for name in chosen if name in known))
    return options, gone


def narrow(options: ReportOptions, scope: str, names: tuple[str, ...]) -> ReportOptions:
    return replace(options, **{scope: names})  # type: ignore[arg-type]


def preview(project: OpenProject, options: ReportOptions) -> Preview:
    made = writing.draft(project, options, None)
    return Preview(made.pdf, reading.page_count(made.pdf), reading.inside(made.pdf).opening, made.warnings)
