"""The JSON of a project as a whole: its counts, its health, its backups and its exports."""

from onemb_desktop.domain.project.export import Exported
from onemb_desktop.domain.project.health import Check
from onemb_desktop.domain.project.status import ProjectStatus, RaterCount
from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.operations.project.backups import Backup


def _rater_count_json(rater: RaterCount) -> Data:
    return {"name": rater.name, "kind": rater.kind, "marks": rater.marks}


def status_json(status: ProjectStatus) -> Data:
    return {
        "tasks": status.tasks,
        "criteria": status.criteria,
        "responses": status.responses,
        "marks": status.marks,
        "raters": [_rater_count_json(rater) for rater in status.raters],
        "readable": status.readable,
        "unmarked": status.unmarked,
        "valued": status.valued,
        "sampled": status.sampled,
        "sample_left": status.sample_left,
        "held_back": status.held_back,
        "to_review": status.to_review,
    }


def check_json(check: Check) -> Data:
    return {"key": check.key, "status": check.status, "finding": check.finding, "advice": check.advice}


def backup_json(backup: Backup) -> Data:
    return {"path": backup.path, "project": backup.project, "time": backup.time}


def exported_json(exported: Exported) -> Data:
    return {"path": exported.path, "content": exported.content, "rows": exported.rows, "warnings": exported.warnings}
