"""What a report can be made of, and its pages as pictures before it is signed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from onemb_desktop.analysis.report.figures import compute_figures
from onemb_desktop.domain.report.options import ReportKind, ReportOptions
from onemb_desktop.domain.report.page_texts import WorkedExample
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.report.drafting import draft
from onemb_desktop.operations.report.examples import Disagreement, list_disagreements, work_through
from onemb_desktop.operations.report.report_inputs import likely_kind, pseudonyms_for, read_report_inputs
from onemb_desktop.operations.whose_marks import Result, with_raters
from onemb_desktop.pdf import read_pdf
from onemb_desktop.store import evidence as evidence_store
from onemb_desktop.store.team import packets


@dataclass(frozen=True)
class ReportOffer:
    """The kind of report that suits a project, and the names by which its scope can be narrowed."""

    kind: ReportKind
    domains: tuple[str, ...]
    subsets: tuple[str, ...]
    models: tuple[str, ...]


@dataclass(frozen=True)
class Preview:
    pdf: bytes
    page_count: int
    opening_text: str
    """The text of page one."""
    warnings: tuple[str, ...]
    examples: tuple[Disagreement, ...]

    def picture(self, page: int, width: int) -> read_pdf.PagePicture:
        return read_pdf.page_picture(self.pdf, page, width)


def project_key(project: OpenProject) -> str:
    """Return a name for the project that stays the same wherever its file is moved."""
    with project.db.read():
        return packets.project_uid(project.db)


def read_offer(project: OpenProject) -> Result[ReportOffer]:
    evidence = evidence_store.read(project.db)
    offer = ReportOffer(
        kind=likely_kind(evidence),
        domains=_distinct_names(task.domain for task in evidence.tasks),
        subsets=_distinct_names(task.subset for task in evidence.tasks),
        models=_distinct_names(key.model for key in evidence.responses.keys),
    )
    return with_raters(evidence, offer)


def _distinct_names(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(names), key=str.casefold))


def fit_to_offer(options: ReportOptions, offered: Result[ReportOffer]) -> tuple[ReportOptions, list[str]]:
    """Return the options without the names that the project no longer has, and those names."""
    offer = offered.figures
    lost_names = []
    rater = options.rater
    if rater and rater not in offered.experts + offered.judges:
        lost_names.append(rater)
        rater = None
    judge = options.judge
    if judge and judge not in offered.judges:
        lost_names.append(judge)
        judge = None
    lost_names += [name for name in options.domains if name not in offer.domains]
    lost_names += [name for name in options.subsets if name not in offer.subsets]
    lost_names += [name for name in options.models if name not in offer.models]
    fitted = replace(
        options,
        kind=options.kind or offer.kind,
        rater=rater,
        judge=judge,
        examples=options.examples if judge == options.judge else (),
        domains=tuple(name for name in options.domains if name in offer.domains),
        subsets=tuple(name for name in options.subsets if name in offer.subsets),
        models=tuple(name for name in options.models if name in offer.models),
    )
    return fitted, lost_names


def make_preview(project: OpenProject, options: ReportOptions) -> Preview:
    unsigned = draft(project, options, signer=None)
    page_texts = read_pdf.read_contents(unsigned.pdf).page_texts
    return Preview(
        pdf=unsigned.pdf,
        page_count=len(page_texts),
        opening_text=page_texts[0],
        warnings=unsigned.warnings,
        examples=unsigned.examples,
    )


def read_disagreements(project: OpenProject, options: ReportOptions) -> list[Disagreement]:
    """List the disagreements from which the lead may pick for an audit with these options."""
    with project.db.read():
        inputs = read_report_inputs(project, replace(options, kind=ReportKind.AUDIT, sections=()))
        measured = compute_figures(inputs).measured
        return list_disagreements(project.db, inputs.evidence, measured[1]) if measured else []


def read_example(project: OpenProject, options: ReportOptions, disagreement: Disagreement) -> WorkedExample:
    """Read what a report would print of one disagreement."""
    with project.db.read():
        return work_through(project.db, disagreement, pseudonyms_for(project.db, options))
