"""Auditing the judges of a project."""

from collections.abc import Sequence
from functools import partial

from onemb_desktop.analysis.agreement.audit import Agreement, audit
from onemb_desktop.analysis.agreement.slices import dividing_fields
from onemb_desktop.analysis.report.figures import with_criterion_wordings
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.whose_marks import Result, with_raters
from onemb_desktop.store import evidence
from onemb_desktop.store.agreement import cases


def agreement(
    project: OpenProject, reference: str | None = None, by: Sequence[str] | None = (), epsilon: float | None = None
) -> Result[Agreement]:
    """Audit each judge against the experts, or against the one named `reference`, sliced by the fields in `by`.

    With None for `by`, it is sliced by the first field that divides the project.
    `epsilon` takes the place of the project's setting. The criteria that the audit lists come with their wording.
    """
    facts = evidence.read(project.db)
    figures = audit(facts, reference, dividing_fields(facts)[:1] if by is None else by, epsilon)
    with project.db.read():
        worded_figures = with_criterion_wordings(figures, facts, partial(cases.wordings, project.db))
    return with_raters(facts, worded_figures)


def audit_of_judge(project: OpenProject, name: str) -> Agreement:
    """Audit one judge alone, against all the experts."""
    return audit(evidence.read(project.db), only_judge=name)
