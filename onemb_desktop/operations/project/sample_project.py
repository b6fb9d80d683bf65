"""The sample project."""

import random
import tempfile
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError, explaining_write_errors
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.operations.agreement.samples import draw_sample, split_tasks
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.judging.judges import state_cost
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.report.verifying import signature_of
from onemb_desktop.operations.report.writing import write_as
from onemb_desktop.signing import certificates

_RESPONSES_DRAWN = 48
_JUDGE_COSTS = {"Careful judge": "4.20", "Quick judge": "0.35", "Lenient judge": "0.90"}
"""Invented, like the judges: dollars for a thousand verdicts."""
THROW_AWAY_NAME = "Throw-away identity for the onemb sample"


def _build(path: Path) -> None:
    """Import the sample's files, and draw its sample of responses.

    The last responses arrive after the draw, as new work would, and are left for the user to mark.
    """
    sources = locations.shipped("resources", "sample")
    before_draw = ("tasks.csv", "rubrics.csv", "responses.jsonl", "marks.csv", "verdicts.csv", "hours.csv")
    import_files(path, [sources / name for name in before_draw])
    with OpenProject(path) as project:
        split_tasks(project, dice=random.Random(1))
        draw_sample(project, _RESPONSES_DRAWN, dice=random.Random(1))
        for judge, cost in _JUDGE_COSTS.items():
            state_cost(project, judge, cost, "USD")
    import_files(path, [sources / name for name in ("unmarked.jsonl", "deliverables", "unmarked-verdicts.csv")])


def sample_project(folder: Path | None = None) -> Path:
    """Return the sample's path. It is made by the ordinary importer, unless it is there with the user's own marks."""
    path = (folder or locations.home() / "sample") / "Sample audit.onemb"
    if not path.exists():
        with explaining_write_errors(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch, explaining_write_errors(path):
            unfinished = Path(scratch, path.name)
            _build(unfinished)
            unfinished.rename(path)
    return path


def _is_sample_report(report: Path) -> bool:
    signer = signature_of(report).signer
    return signer is not None and signer.name == THROW_AWAY_NAME


def write_sample_report(project: OpenProject) -> tuple[Path, Path]:
    """Sign a report beside the project with an identity that is then forgotten. Return it and the certificate."""
    report = project.path.with_name("report.pdf")
    certificate = project.path.with_name("throw-away-signer.pem")
    if report.exists() and not _is_sample_report(report):
        raise InputError(
            tr("{file} is not the sample's report, and was left as it is. Choose another folder.", file=report)
        )
    identity = certificates.generate(THROW_AWAY_NAME)
    write_as(project, report, identity, throw_away=True)
    write_whole(certificate, certificates.as_pem(identity.certificate))
    return report, certificate
