"""How each expert marks, beside the others."""

from onemb_desktop.analysis.team.expert_quality import Quality, quality
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import evidence
from onemb_desktop.store.team import expert_stats


def experts(project: OpenProject) -> Quality:
    db = project.db
    with db.read():
        facts, seconds, conflicts = evidence.read(db), expert_stats.seconds_on_finished(db), expert_stats.conflicts(db)
    return quality(facts, seconds, conflicts)
