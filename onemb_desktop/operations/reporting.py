"""Writing the signed report."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from onemb_desktop.analysis.agreement import Agreement
from onemb_desktop.analysis.standings.study import Study
from onemb_desktop.analysis.value import Valuation, value
from onemb_desktop.domain.errors import InputError, some
from onemb_desktop.domain.files import write_whole
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.signatures import Signer
from onemb_desktop.operations import identity
from onemb_desktop.operations.project import Project, status
from onemb_desktop.operations.results import Result, audit_of, default_rater, with_raters
from onemb_desktop.operations.scoring import study_of
from onemb_desktop.reports.outline import Report
from onemb_desktop.signing import certificates
from onemb_desktop.signing.certificates import Identity
from onemb_desktop.store import evidence
from onemb_desktop.summaries.project import contents

Figures = tuple[Agreement, Study, Valuation]


@dataclass(frozen=True)
class Written:
    path: Path
    signer: Signer
    warnings: tuple[str, ...]


def report_figures(project: Project, rater: str | None = None) -> Result[Figures]:
    """Scores and value rest on `rater`; else on the reference or, where no expert has marked, the first judge."""
    facts = evidence.read(project.db)
    rater = default_rater(facts) if rater is None else rater
    return with_raters(
        facts,
        (
            audit_of(project, facts, None, ("criterion_type", "domain")),
            study_of(project, facts, rater),
            value(facts, rater),
        ),
    )


def write_report(
    project: Project, path: Path, passphrase: str | None = None, *, title: str | None = None, rater: str | None = None
) -> Written:
    if path.suffix.lower() != ".pdf":
        raise InputError(tr("A report's name must end in .pdf, and {file} does not.", file=path.name))
    return write_as(project, path, identity.unlock(passphrase), title=title, rater=rater)


def write_as(
    project: Project,
    path: Path,
    who: Identity,
    *,
    title: str | None = None,
    rater: str | None = None,
    throw_away: bool = False,
) -> Written:
    from onemb_desktop.reports import pdf
    from onemb_desktop.signing import pades

    with project.db.read():
        figures, holds = report_figures(project, rater).figures, contents(status(project))
    signer = certificates.signer_of(who.certificate)
    heading = (title or "").strip()[:200] or project.name
    pages, missing = pdf.render(Report(heading, holds, datetime.now(UTC), signer, throw_away, *figures))
    write_whole(path, pades.sign(pages, who))
    warning = tr(
        "No font on this computer has these characters, so the report prints their codes: {characters}",
        characters=some(missing, 20),
    )
    return Written(path, signer, (warning,) if missing else ())
