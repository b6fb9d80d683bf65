"""How each expert marks, beside the others."""

from dataclasses import replace

from onemb_desktop.analysis.team.expert_quality import TeamQuality, measure_team
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import evidence
from onemb_desktop.store.team import expert_stats


def team_quality(project: OpenProject) -> TeamQuality:
    db = project.db
    with db.read():
        project_evidence = evidence.read(db)
        seconds_by_expert = expert_stats.seconds_on_finished(db)
        conflicts = expert_stats.conflicts(db)
        side_by_side = expert_stats.marks_side_by_side(db)
    return replace(measure_team(project_evidence, seconds_by_expert, conflicts), side_by_side=side_by_side)
