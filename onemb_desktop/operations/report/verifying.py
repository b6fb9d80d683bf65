"""Checking a signed report."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from onemb_desktop.analysis.report.project_changes import count_changes
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.report_inputs import ReportAttachment, ReportInputs
from onemb_desktop.domain.report.signatures import ProjectMatch, Recomputation, Signer, Verification
from onemb_desktop.formats.own.evidence import attachment as attachment_file
from onemb_desktop.operations.project.opening import Opening, OpenProject
from onemb_desktop.operations.report.chosen_files import read_chosen_file
from onemb_desktop.operations.report.recomputing import recompute
from onemb_desktop.operations.report.report_inputs import read_report_inputs, without_texts
from onemb_desktop.operations.report.trust import trusted_certificates
from onemb_desktop.pdf.read_pdf import PdfContents, read_contents
from onemb_desktop.signing import certificates, pades
from onemb_desktop.summaries.report.verification import describe_changes


def verify_report(path: Path, trust: Sequence[Path] = (), project: Path | None = None) -> Verification:
    """Check that a report is unchanged, who signed it, and that its figures follow; and compare it with `project`.

    The signers trusted are this user, those whom they have remembered, and those whose certificates are in `trust`.
    """
    pdf = read_chosen_file(path)
    verification = _check_signature(pdf, trust)
    if not (verification.unchanged and verification.signer):
        return verification
    contents = read_contents(pdf)
    try:
        attachment = _read_attachment(contents, verification.signer, is_stamped=verification.timestamp is not None)
    except InputError as error:
        return replace(verification, problem=str(error), recomputed=Recomputation(problem=str(error)))
    recomputed = recompute(attachment, pdf, contents.page_texts, verification.signer)
    return replace(
        verification,
        problem=recomputed.problem or verification.problem,
        recomputed=recomputed,
        project=_compare_with_project(attachment.inputs, project) if project else None,
    )


def signature_of(path: Path) -> Verification:
    """Check a report's signature alone, without recomputing its figures."""
    return _check_signature(read_chosen_file(path), trust=())


def _check_signature(pdf: bytes, trust: Sequence[Path]) -> Verification:
    given = []
    for file in trust:
        given += certificates.parse(read_chosen_file(file), file.name)
    return pades.check(pdf, [*given, *trusted_certificates()])


def _read_attachment(contents: PdfContents, signer: Signer, *, is_stamped: bool) -> ReportAttachment:
    """Return the report's one attachment of evidence, which must have been written for this signer."""
    files = [file for file in contents.attachments if file.name == attachment_file.FILE]
    if len(files) != 1:
        raise InputError(tr("It carries no evidence, so its figures cannot be recomputed."))
    attachment = attachment_file.read(files[0].data)
    if attachment.signer != signer.fingerprint:
        raise InputError(tr("It was written for one signer, and then signed by another."))
    if attachment.texts and attachment.texts.is_stamped and not is_stamped:
        raise InputError(tr("Page one says that it has a timestamp, and it has none."))
    return attachment


def _compare_with_project(reported: ReportInputs, path: Path) -> ProjectMatch:
    options = replace(reported.options, rater=None, judge=None)  # the report may know its rater only by a pseudonym
    with OpenProject(path, Opening.TO_READ) as project:
        try:
            present = without_texts(read_report_inputs(project, options))
        except InputError as error:
            return ProjectMatch(matches=False, changes=(str(error),))
    changes = [describe_changes(counts) for counts in count_changes(reported, present)]
    if changes and present.project != reported.project:
        changes.insert(0, tr("The report was made from another project."))
    return ProjectMatch(matches=not changes, changes=tuple(changes))
