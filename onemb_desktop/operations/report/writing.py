"""Drafting, signing and saving a report."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from onemb_desktop import __version__
from onemb_desktop.analysis.report.figures import compute_figures
from onemb_desktop.domain.errors import InputError, first_few
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportOptions
from onemb_desktop.domain.report.report_inputs import Printed, ReportAttachment
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.formats.own.evidence import attachment as attachment_file
from onemb_desktop.operations.json_data.report.figures import figures_json
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.report.identity import unlock
from onemb_desktop.operations.report.report_inputs import read_report_inputs, without_texts
from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.pdf.outline import ReportContent, report_blocks
from onemb_desktop.pdf.render import render
from onemb_desktop.signing import certificates, pades
from onemb_desktop.signing.certificates import Identity
from onemb_desktop.store.agreement import cases
from onemb_desktop.store.judging import judges
from onemb_desktop.summaries.report.key_figures import list_key_figures
from onemb_desktop.summaries.report.language import in_report_language
from onemb_desktop.summaries.report.statements import required_statements

_CHARACTERS_LISTED = 20


@dataclass(frozen=True)
class UnsignedReport:
    pdf: bytes
    attachment: ReportAttachment
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class WrittenReport:
    path: Path
    signer: Signer | None
    """None for a preview."""
    warnings: tuple[str, ...]


def write_report(
    project: OpenProject, path: Path, passphrase: str | None = None, options: ReportOptions | None = None
) -> WrittenReport:
    """Write a report that is signed with this user's own identity."""
    _check_is_pdf_name(path)
    return write_as(project, path, unlock(passphrase), options)


def write_as(
    project: OpenProject,
    path: Path,
    identity: Identity,
    options: ReportOptions | None = None,
    *,
    throw_away: bool = False,
) -> WrittenReport:
    """Write a report that is signed with any identity. With `throw_away`, page one says that it vouches for nobody."""
    signer = certificates.signer_of(identity.certificate)
    unsigned = draft(project, options or ReportOptions(), signer, throw_away=throw_away)
    attachments = {attachment_file.FILE: attachment_file.write(unsigned.attachment)}
    write_whole(path, pades.sign(unsigned.pdf, identity, attachments))
    return WrittenReport(path, signer, unsigned.warnings)


def write_preview(project: OpenProject, path: Path, options: ReportOptions) -> WrittenReport:
    """Write a report's pages, with no signature and no evidence."""
    _check_is_pdf_name(path)
    unsigned = draft(project, options, signer=None)
    write_whole(path, unsigned.pdf)
    return WrittenReport(path, signer=None, warnings=unsigned.warnings)


def draft(
    project: OpenProject, options: ReportOptions, signer: Signer | None, *, throw_away: bool = False
) -> UnsignedReport:
    """Work out a report's pages and its attachment, for `signer` to sign or, with none, as a preview."""
    with project.db.read():
        inputs = read_report_inputs(project, options)
        rater_names = {rater.name for rater in inputs.evidence.raters}
        judges_used = [judge for judge in judges.read_all(project.db) if judge.name in rater_names]
        with in_report_language(options.language):
            figures = compute_figures(inputs, partial(cases.wordings, project.db))
    content = ReportContent(
        inputs=inputs,
        figures=figures,
        judges=judges_used,
        written_at=datetime.now(UTC),
        signer=signer,
        throw_away=throw_away,
    )
    author = signer.name if signer else ""
    with in_report_language(options.language):
        pdf, fonts = render(report_blocks(content), title=inputs.options.title, author=author, paper=options.paper)
        attachment = _make_attachment(content)
    return UnsignedReport(pdf, attachment, warnings=tuple(_font_warnings(fonts)))


def _make_attachment(content: ReportContent) -> ReportAttachment:
    inputs = content.inputs
    key_figures = list_key_figures(inputs.options, content.figures)
    statements = required_statements(inputs, content.figures)
    return ReportAttachment(
        methods=inputs.evidence.methods.version,
        made_with=__version__,
        signer=content.signer.fingerprint if content.signer else "",
        headline=tuple(Printed(figure.key, figure.label, figure.text) for figure in key_figures),
        statements=tuple(Printed(key, label="", text=text) for key, text in statements.items()),
        figures=figures_json(content.figures),
        inputs=without_texts(inputs),
    )


def _font_warnings(fonts: Fonts) -> Iterator[str]:
    if fonts.missing:
        characters = [f"{character} (U+{ord(character):04X})" for character in sorted(fonts.missing)]
        yield tr(
            "No font on this computer has these characters, so the report prints their codes: {characters}",
            characters=first_few(characters, _CHARACTERS_LISTED),
        )
    if fonts.has_right_to_left:
        yield tr(
            "Text in a right-to-left script, such as Arabic or Hebrew, is printed with its letters in reverse order."
        )


def _check_is_pdf_name(path: Path) -> None:
    if path.suffix.lower() != ".pdf":
        raise InputError(tr("A report's name must end in .pdf, and {file} does not.", file=path.name))
