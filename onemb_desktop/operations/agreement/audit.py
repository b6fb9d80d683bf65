"""Auditing the judges of a project."""

from collections.abc import Sequence
from functools import partial

from onemb_desktop.analysis.agreement.audit import Agreement, audit
from onemb_desktop.analysis.report.figures import worded
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.results import Result, with_raters
from onemb_desktop.store import evidence
from onemb_desktop.store.agreement import cases


def audit_of(
    project: OpenProject, facts: Evidence, reference: str | None, by: Sequence[str], epsilon: float | None = None
) -> Agreement:
    """The audit, with the wording of the criteria that it lists."""
    found = audit(facts, reference, by, epsilon)
    with project.db.read():
        return worded(found, facts, partial(cases.wordings, project.db))


def agreement(
    project: OpenProject, reference: str | None = None, by: Sequence[str] = (), epsilon: float | None = None
) -> Result[Agreement]:
    facts = evidence.read(project.db)
    return with_raters(facts, audit_of(project, facts, reference, by, epsilon))
