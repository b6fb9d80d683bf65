"""Drawing the Lite subset."""

import random

from onemb_desktop.analysis.agreement.random_sample import draw_across_groups
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix
from onemb_desktop.analysis.scores.lite import LitePreview, preview_lite
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress, no_progress
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.whose_marks import default_rater
from onemb_desktop.store.evidence import read as read_evidence
from onemb_desktop.store.tasks import tasks
from onemb_desktop.store.tasks.lite import lite_tasks, record_lite
from onemb_desktop.store.team import candidates


def preview(project: OpenProject, rater: str | None = None, progress: Progress = no_progress) -> LitePreview:
    """Work out how well subsets of several sizes would rank the models, by `rater` or else as Scores does."""
    evidence = read_evidence(project.db)
    rater = rater or default_rater(evidence)
    return preview_lite(ScoreMatrix(Grid(evidence), evidence.rater_named(rater) if rater else None), progress)


def keys_of_lite(project: OpenProject) -> list[str]:
    """List the ids of the tasks in the Lite subset."""
    with project.db.read():
        drawn = lite_tasks(project.db)
        return [task.key for task in tasks.list_rows(project.db) if task.id in drawn]


def count_domains(project: OpenProject) -> int:
    """Count the domains that a subset would be drawn from."""
    with project.db.read():
        return len({topic.domain for topic in candidates.task_topics(project.db).values() if not topic.excluded})


def draw_lite(project: OpenProject, size: int) -> None:
    """Draw this many of the tasks that are not excluded, once, at random within domains."""
    db = project.db
    with db.write():
        if lite_tasks(db):
            raise InputError(
                tr("The Lite subset is drawn already. Drawing again would let it be picked by its results.")
            )
        topics = candidates.task_topics(db)
        available = [task for task, topic in topics.items() if not topic.excluded]
        if not 0 < size < len(available):
            raise InputError(
                tr("Tasks to draw from: {n:,}. Choose at least one, and fewer than that.", n=len(available))
            )
        record_lite(db, draw_across_groups(available, lambda task: topics[task].domain, size, random.SystemRandom()))
