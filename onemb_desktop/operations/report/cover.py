"""The client's name, the logo and the lead's recommendation, which the project remembers."""

from dataclasses import replace
from pathlib import Path

from onemb_desktop.analysis.report.figures import ReportFigures, compute_figures
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportKind, ReportOptions
from onemb_desktop.domain.report.page_texts import LONGEST_CLIENT, LONGEST_RECOMMENDATION, Cover
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.report.chosen_files import read_chosen_file
from onemb_desktop.operations.report.report_inputs import read_report_inputs
from onemb_desktop.pdf.logo import fit_logo
from onemb_desktop.store import report as report_store


def subject_of(options: ReportOptions, figures: ReportFigures) -> str:
    """Name what a recommendation is about, so that one for one judge is never printed under another."""
    kind = options.topics[0]
    if kind is ReportKind.AUDIT and figures.subject:
        return f"{kind.value}/{figures.subject.judge}"
    return kind.value


def find_subject(project: OpenProject, options: ReportOptions) -> str:
    inputs = read_report_inputs(project, options)
    only_own_topic = replace(inputs, options=replace(inputs.options, sections=()))
    return subject_of(inputs.options, compute_figures(only_own_topic))


def read_cover(project: OpenProject, subject: str) -> Cover:
    with project.db.read():
        return report_store.read_cover(project.db, subject)


def read_logo(path: Path) -> bytes:
    return fit_logo(read_chosen_file(path), path.name)


def remember_cover(project: OpenProject, subject: str, cover: Cover) -> None:
    client = " ".join(cover.client.split())
    recommendation = "\n".join(line.strip() for line in cover.recommendation.splitlines() if line.strip())
    for name, text, longest in (
        (tr("The client's name"), client, LONGEST_CLIENT),
        (tr("The recommendation"), recommendation, LONGEST_RECOMMENDATION),
    ):
        if len(text) > longest:
            raise InputError(
                tr(
                    "{what} has {n:,} characters, and page one has room for {most}.",
                    what=name,
                    n=len(text),
                    most=longest,
                )
            )
    with project.db.write():
        report_store.write_cover(project.db, subject, Cover(client, recommendation, cover.logo))
