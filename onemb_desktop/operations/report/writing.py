"""Previewing and writing the signed report."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from onemb_desktop import __version__
from onemb_desktop.analysis.report import figures
from onemb_desktop.domain.errors import InputError, some
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportOptions
from onemb_desktop.domain.report.report_inputs import Printed, ReportAttachment
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.formats.own.evidence import attachment
from onemb_desktop.operations.json_data.report.figures import figures_json
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.report import identity
from onemb_desktop.operations.report.report_inputs import read_report_inputs, without_texts
from onemb_desktop.pdf import outline, render
from onemb_desktop.signing import certificates, pades
from onemb_desktop.signing.certificates import Identity
from onemb_desktop.store.agreement import cases
from onemb_desktop.store.judging import judges
from onemb_desktop.summaries.report.key_figures import list_key_figures
from onemb_desktop.summaries.report.statements import required_statements
from onemb_desktop.text.languages import speaking


@dataclass(frozen=True)
class UnsignedReport:
    """A report that is not signed."""

    pdf: bytes
    attachment: ReportAttachment
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Written:
    path: Path
    signer: Signer | None
    warnings: tuple[str, ...]


def draft(
    project: OpenProject, options: ReportOptions, signer: Signer | None, *, throw_away: bool = False
) -> UnsignedReport:
    with project.db.read():
        grounds = read_report_inputs(project, options)
        named = {rater.name for rater in grounds.evidence.raters}
        used = [judge for judge in judges.every(project.db) if judge.name in named]
        with speaking(options.language):
            found = figures.compute_figures(grounds, partial(cases.wordings, project.db))
    with speaking(options.language):
        content = outline.blocks(outline.Report(grounds, found, used, datetime.now(UTC), signer, throw_away))
        pages, fonts = render.render(content, grounds.options.title, signer.name if signer else "", options.paper)
        headline = tuple(Printed(one.key, one.label, one.text) for one in list_key_figures(grounds.options, found))
        said = tuple(Printed(key, "", words) for key, words in required_statements(grounds, found).items())
    carried = ReportAttachment(
        methods=grounds.evidence.methods.version,
        made_with=__version__,
        signer=signer.fingerprint if signer else "",
        headline=headline,
        statements=said,
        figures=figures_json(found),
        grounds=without_texts(grounds),
    )
    return UnsignedReport(pages, carried, tuple(_misprints(fonts.missing, reversed_=fonts.reversed)))


def _misprints(missing: set[str], *, reversed_: bool) -> Iterator[str]:
    if missing:
        yield tr(
            "No font on this computer has these characters, so the report prints their codes: {characters}",
            characters=some([f"{c} (U+{ord(c):04X})" for c in sorted(missing)], 20),
        )
    if reversed_:
        yield tr(
            "Text in a right-to-left script, such as Arabic or Hebrew, is printed with its letters in reverse order."
        )


def _check_name(path: Path) -> None:
    if path.suffix.lower() != ".pdf":
        raise InputError(tr("A report's name must end in .pdf, and {file} does not.", file=path.name))


def write_preview(project: OpenProject, path: Path, options: ReportOptions) -> Written:
    _check_name(path)
    made = draft(project, options, None)
    write_whole(path, made.pdf)
    return Written(path, None, made.warnings)


def write_report(
    project: OpenProject, path: Path, passphrase: str | None = None, options: ReportOptions | None = None
) -> Written:
    _check_name(path)
    return write_as(project, path, identity.unlock(passphrase), options)


def write_as(
    project: OpenProject, path: Path, who: Identity, options: ReportOptions | None = None, *, throw_away: bool = False
) -> Written:
    signer = certificates.signer_of(who.certificate)
    made = draft(project, options or ReportOptions(), signer, throw_away=throw_away)
    write_whole(path, pades.sign(made.pdf, who, {attachment.FILE: attachment.write(made.attachment)}))
    return Written(path, signer, made.warnings)
