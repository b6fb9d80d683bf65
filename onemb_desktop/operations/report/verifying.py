"""Checking a signed report."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from onemb_desktop.analysis.report.project_changes import count_changes
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.report_inputs import ReportAttachment, ReportInputs
from onemb_desktop.domain.report.signatures import ProjectMatch, Recomputation, Signer, Verification
from onemb_desktop.formats.own.evidence import attachment
from onemb_desktop.operations.project.opening import Opening, OpenProject
from onemb_desktop.operations.report.identity import read_file
from onemb_desktop.operations.report.recomputing import recompute
from onemb_desktop.operations.report.report_inputs import read_report_inputs, without_texts
from onemb_desktop.operations.report.trust import trusted_certificates
from onemb_desktop.pdf import reading
from onemb_desktop.signing import certificates, pades
from onemb_desktop.summaries.report.verification import describe_changes


def signature_of(path: Path, trust: Sequence[Path] = ()) -> Verification:
    """The signers trusted are this user, those whom they have remembered, and those whose certificates are given."""
    return _signature(read_file(path), trust)


def _signature(pdf: bytes, trust: Sequence[Path]) -> Verification:
    given = [certificate for file in trust for certificate in certificates.parse(read_file(file), file.name)]
    return pades.check(pdf, [*given, *trusted_certificates()])


def _carried(pdf: bytes, signer: Signer) -> tuple[ReportAttachment, str]:
    """With the text of the first pages."""
    files, opening = reading.inside(pdf)
    if len(found := [data for name, data in files if name == attachment.FILE]) != 1:
        raise InputError(tr("It carries no evidence, so its figures cannot be recomputed."))
    carried = attachment.read(found[0])
    if carried.signer != signer.fingerprint:
        raise InputError(tr("It was written for one signer, and then signed by another."))
    return carried, opening


def _against(project: Path, then: ReportInputs) -> ProjectMatch:
    with OpenProject(project, Opening.TO_READ) as opened:
        try:
            now = without_texts(read_report_inputs(opened, replace(then.options, rater=None)))
        except InputError as error:
            return ProjectMatch(False, (str(error),))
    changes = tuple(map(describe_changes, count_changes(then, now)))
    other = (tr("The report was made from another project."),) * (now.project != then.project and bool(changes))
    return ProjectMatch(not changes, other + changes)


def verify_report(path: Path, trust: Sequence[Path] = (), project: Path | None = None) -> Verification:
    """Whether it is unchanged, who signed it, and whether its figures follow; and how `project` differs from it."""
    pdf = read_file(path)
    result = _signature(pdf, trust)
    if not (result.unchanged and result.signer):
        return result
    try:
        carried, opening = _carried(pdf, result.signer)
    except InputError as error:
        return replace(result, problem=str(error), recomputed=Recomputation(problem=str(error)))
    again, match = recompute(carried, opening), _against(project, carried.grounds) if project else None
    return replace(result, problem=again.problem or result.problem, recomputed=again, project=match)
