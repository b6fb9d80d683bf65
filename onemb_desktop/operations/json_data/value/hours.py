"""The JSON of estimates of hours, and suggestions for them."""

from collections.abc import Sequence

from onemb_desktop.analysis.value.hours import HoursSpread, TaskHours
from onemb_desktop.analysis.value.sample_plan import HoursSamplePlan
from onemb_desktop.analysis.value.suggestions import Neighbour, Suggestion
from onemb_desktop.domain.terms import PROVENANCE_WORDS
from onemb_desktop.domain.value.estimates import Accuracy, Estimate
from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.operations.value.hours_sample import DrawnTask


def estimate_json(estimate: Estimate) -> Data:
    return {
        "rater": estimate.rater,
        "hours": estimate.hours,
        "provenance": PROVENANCE_WORDS[estimate.provenance],
        "low": estimate.low,
        "high": estimate.high,
        "steps": estimate.steps,
        "note": estimate.note,
        "suggested": estimate.suggested,
    }


def _task_hours_json(task: TaskHours) -> Data:
    return {
        "task": task.task,
        "title": task.title,
        "standing": task.status,
        "hours": task.hours,
        "lowest": task.lowest,
        "highest": task.highest,
        "ratio": task.ratio,
        "estimates": [estimate_json(estimate) for estimate in task.estimates],
    }


def hours_json(spread: HoursSpread) -> Data:
    return {
        "tasks": [_task_hours_json(task) for task in spread.tasks],
        "counts": spread.counts,
        "total": spread.total,
        "usual_ratio": spread.usual_ratio,
        "stand_ins": spread.stand_ins,
    }


def _neighbour_json(neighbour: Neighbour) -> Data:
    return {"task": neighbour.task, "title": neighbour.title, "hours": neighbour.hours, "likeness": neighbour.likeness}


def suggestion_json(suggestion: Suggestion) -> Data:
    return {
        "task": suggestion.task,
        "hours": suggestion.hours,
        "low": suggestion.low,
        "high": suggestion.high,
        "neighbours": [_neighbour_json(neighbour) for neighbour in suggestion.neighbours],
        "provenance": PROVENANCE_WORDS[suggestion.provenance],
    }


def accuracy_json(accuracy: Accuracy) -> Data:
    return {
        "tasks": accuracy.tasks,
        "error": accuracy.error,
        "median_error": accuracy.median_error,
        "within_range": accuracy.within_range,
    }


def hours_sample_json(tasks: Sequence[DrawnTask], plan: HoursSamplePlan, more: int) -> Data:
    """Return the sample as it stands, with the margin that this many more tasks should give."""
    return {
        "tasks": [task.key for task in tasks],
        "waiting": [task.key for task in tasks if not task.is_estimated],
        "available": plan.available,
        "margin": plan.margin(more),
        "variation": plan.variation,
        "variation_measured": plan.is_measured,
    }
