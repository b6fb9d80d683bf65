"""Signing and saving a report."""

from dataclasses import dataclass
from pathlib import Path

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportOptions
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.formats.own.evidence import attachment as attachment_file
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.report.drafting import UnsignedReport, draft
from onemb_desktop.operations.report.examples import Disagreement
from onemb_desktop.operations.report.identity import unlock
from onemb_desktop.signing import certificates, pades
from onemb_desktop.signing.certificates import Identity
from onemb_desktop.signing.timestamps import Authority


@dataclass(frozen=True)
class WrittenReport:
    path: Path
    signer: Signer | None
    """None for a preview."""
    warnings: tuple[str, ...]
    examples: tuple[Disagreement, ...]
    recommendation: str


def write_report(
    project: OpenProject,
    path: Path,
    passphrase: str | None = None,
    options: ReportOptions | None = None,
    authority: str = "",
) -> WrittenReport:
    """Write a report that is signed with this user's own identity, and stamped by any `authority` at that address."""
    _check_is_pdf_name(path)
    return write_as(project, path, unlock(passphrase), options, authority=authority)


def write_as(
    project: OpenProject,
    path: Path,
    identity: Identity,
    options: ReportOptions | None = None,
    *,
    throw_away: bool = False,
    authority: str = "",
) -> WrittenReport:
    """Write a report that is signed with any identity. With `throw_away`, page one says that it vouches for nobody.

    If the authority gives no timestamp, nothing is written.
    """
    signer = certificates.signer_of(identity.certificate)
    stamper = Authority(authority) if authority else None
    unsigned = draft(project, options or ReportOptions(), signer, throw_away=throw_away, is_stamped=bool(stamper))
    attachments = {attachment_file.FILE: attachment_file.write(unsigned.attachment)}
    write_whole(path, pades.sign(unsigned.pdf, identity, attachments, stamper))
    return _written(path, signer, unsigned)


def write_preview(project: OpenProject, path: Path, options: ReportOptions) -> WrittenReport:
    """Write a report's pages, with no signature and no evidence."""
    _check_is_pdf_name(path)
    unsigned = draft(project, options, signer=None)
    write_whole(path, unsigned.pdf)
    return _written(path, None, unsigned)


def _written(path: Path, signer: Signer | None, unsigned: UnsignedReport) -> WrittenReport:
    texts = unsigned.attachment.texts
    return WrittenReport(path, signer, unsigned.warnings, unsigned.examples, texts.recommendation if texts else "")


def _check_is_pdf_name(path: Path) -> None:
    if path.suffix.lower() != ".pdf":
        raise InputError(tr("A report's name must end in .pdf, and {file} does not.", file=path.name))


def check_authority(address: str) -> None:
    """Raise an `InputError` unless this could be a timestamp authority's address. Nobody is called."""
    Authority(address)
