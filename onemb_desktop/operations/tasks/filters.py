"""What a run or an assignment can be limited to."""

from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging import scope


def filter_choices(project: OpenProject) -> dict[str, list[str]]:
    """List the names to which work can be limited, under "domain", "subset" and "model"."""
    with project.db.read():
        return scope.choices(project.db)
