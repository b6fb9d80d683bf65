"""The JSON of signers, and of the check of a report."""

from onemb_desktop.domain.report.methods import NEWEST_METHODS
from onemb_desktop.domain.report.signatures import (
    Discrepancy,
    NewerFigure,
    PageDifference,
    ProjectMatch,
    Recomputation,
    Signer,
    Timestamp,
    Verification,
)
from onemb_desktop.operations.json_data.plain import Data


def signer_json(signer: Signer) -> Data:
    return {"name": signer.name, "fingerprint": signer.fingerprint}


def _discrepancy_json(discrepancy: Discrepancy) -> Data:
    """Return a figure that does not follow. A corrected one is among the newer figures, and never here."""
    return {
        "key": discrepancy.key,
        "printed": discrepancy.printed,
        "recomputed": discrepancy.recomputed,
        "corrected": False,
    }


def _newer_figure_json(figure: NewerFigure) -> Data:
    return {"key": figure.key, "printed": figure.printed, "newer": figure.newer}


def _page_difference_json(difference: PageDifference) -> Data:
    return {"page": difference.page, "printed": difference.printed, "expected": difference.expected}


def _timestamp_json(stamp: Timestamp) -> Data:
    return {"time": stamp.time, "authority": stamp.authority, "intact": stamp.intact, "trusted": stamp.trusted}


def _recomputation_json(recomputed: Recomputation) -> Data:
    return {
        "figures": recomputed.figures,
        "problem": recomputed.problem,
        "discrepancies": [_discrepancy_json(discrepancy) for discrepancy in recomputed.discrepancies],
        "methods": recomputed.methods,
        "newest_methods": NEWEST_METHODS,
        "newer_findings": [_newer_figure_json(finding) for finding in recomputed.newer_findings],
        "newer_figures": [_newer_figure_json(figure) for figure in recomputed.newer_figures],
        "newer_count": recomputed.newer_count,
        "made_with": recomputed.made_with,
        "pages": recomputed.pages,
        "every_page_checked": recomputed.every_page_checked,
        "page_differences": [_page_difference_json(difference) for difference in recomputed.page_differences],
    }


def _project_match_json(match: ProjectMatch) -> Data:
    return {"matches": match.matches, "changes": match.changes}


def verification_json(verification: Verification) -> Data:
    return {
        "intact": verification.intact,
        "whole_file": verification.whole_file,
        "trusted": verification.trusted,
        "signer": signer_json(verification.signer) if verification.signer else None,
        "signed_at": verification.signed_at,
        "timestamp": _timestamp_json(verification.timestamp) if verification.timestamp else None,
        "problem": verification.problem,
        "certificate": verification.certificate,
        "recomputed": _recomputation_json(verification.recomputed) if verification.recomputed else None,
        "project": _project_match_json(verification.project) if verification.project else None,
        "valid": verification.valid,
        "unchanged": verification.unchanged,
        "follows": verification.figures_follow,
    }
