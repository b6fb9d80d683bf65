"""The sample project."""

import random
import tempfile
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError, writing
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.operations.agreement.samples import draw_sample, split_tasks
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.judging.judges import state_cost
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.report.verifying import signature_of
from onemb_desktop.operations.report.writing import write_as
from onemb_desktop.signing import certificates

_DRAWN = 48
_COSTS = {"Careful judge": "4.20", "Quick judge": "0.35", "Lenient judge": "0.90"}
"""Invented, like the judges: dollars for a thousand verdicts."""
THROW_AWAY_NAME = "Throw-away identity for the onemb sample"


def _build(path: Path) -> None:
    """The last responses arrive after the draw, as new work would, and are left for the user to mark."""
    sources = locations.shipped("resources", "sample")
    first = ("tasks.csv", "rubrics.csv", "responses.jsonl", "marks.csv", "verdicts.csv", "hours.csv")
    import_files(path, [sources / name for name in first])
    with OpenProject(path) as project:
        split_tasks(project, dice=random.Random(1))
        draw_sample(project, _DRAWN, dice=random.Random(1))
        for judge, cost in _COSTS.items():
            state_cost(project, judge, cost, "USD")
    import_files(path, [sources / "unmarked.jsonl", sources / "unmarked-verdicts.csv"])


def sample_project(folder: Path | None = None) -> Path:
    """The sample, made by the ordinary importer unless it is there already with the user's own marks."""
    path = (folder or locations.home() / "sample") / "Sample audit.onemb"
    if not path.exists():
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch, writing(path):
            _build(made := Path(scratch, path.name))
            made.rename(path)
    return path


def sample_report(project: OpenProject) -> tuple[Path, Path]:
    """Sign a report beside the project with an identity that is then forgotten. Returns it and the certificate."""
    report, certificate = project.path.with_name("report.pdf"), project.path.with_name("throw-away-signer.pem")
    if report.exists() and not ((signer := signature_of(report).signer) and signer.name == THROW_AWAY_NAME):
        raise InputError(
            tr("{file} is not the sample's report, and was left as it is. Choose another folder.", file=report)
        )
    who = certificates.generate(THROW_AWAY_NAME)
    write_as(project, report, who, throw_away=True)
    write_whole(certificate, certificates.as_pem(who.certificate))
    return report, certificate
