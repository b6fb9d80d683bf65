"""How each expert marks, beside the others."""

from onemb_desktop.analysis.quality import Quality, quality
from onemb_desktop.operations.project import Project
from onemb_desktop.store import evidence
from onemb_desktop.store.team import habits


def experts(project: Project) -> Quality:
    db = project.db
    with db.read():
        facts, seconds, conflicts = evidence.read(db), habits.seconds_on_finished(db), habits.conflicts(db)
    return quality(facts, seconds, conflicts)
