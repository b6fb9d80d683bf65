"""An estimate as the texts that an expert types, one to a field."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.estimates import STEPS, Estimate
from onemb_desktop.text.hours import add_up, doubt_about_hours, read_hours, read_range, write_hours

RANGE_FIELDS = ("low", "hours", "high")
FIGURES = (*RANGE_FIELDS, *STEPS)
FIELDS = (*FIGURES, "note")
FieldTexts = Mapping[str, str]
"""What is typed, by field."""
_ROUNDING_ALLOWANCE = Decimal("0.02")
"""Steps that a spreadsheet rounded to two places may miss their total by this much."""


class FieldError(InputError):
    """A problem with an estimate, and the fields that are at fault."""

    def __init__(self, message: str, *fields: str) -> None:
        super().__init__(message)
        self.fields = fields


def field_titles() -> dict[str, str]:
    return {
        "low": tr("Low"),
        "hours": tr("Hours"),
        "high": tr("High"),
        "research": tr("Research"),
        "analysis": tr("Analysis"),
        "writing": tr("Writing"),
        "checking": tr("Checking"),
        "note": tr("Note"),
    }


def what_to_estimate() -> str:
    return tr("How long would a senior professional take, from scratch and without AI, research included?")


def _figures_by_field(estimate: Estimate) -> dict[str, Decimal]:
    figures = {"low": estimate.low, "hours": estimate.hours, "high": estimate.high, **dict(estimate.steps)}
    return {name: hours for name, hours in figures.items() if hours is not None}


def as_typed(estimate: Estimate | None) -> dict[str, str]:
    """Write the texts that read back as this estimate."""
    if estimate is None:
        return {}
    texts = {name: write_hours(hours) for name, hours in _figures_by_field(estimate).items()}
    if estimate.note:
        texts["note"] = estimate.note
    return texts


def _check_consistent(estimate: Estimate) -> None:
    """Raise a `FieldError` if the steps, the low or the high contradict the likely hours."""
    likely = write_hours(estimate.hours)
    if estimate.steps:
        total = add_up(hours for _, hours in estimate.steps)
        if abs(total - estimate.hours) > _ROUNDING_ALLOWANCE:
            message = tr("The steps add up to {total} hours, not {hours}.", total=write_hours(total), hours=likely)
            raise FieldError(message, "hours")
    if estimate.low is not None and estimate.low > estimate.hours:
        low = write_hours(estimate.low)
        raise FieldError(tr("Low ({low}) is above the likely hours ({hours}).", low=low, hours=likely), "low")
    if estimate.high is not None and estimate.high < estimate.hours:
        high = write_hours(estimate.high)
        raise FieldError(tr("High ({high}) is below the likely hours ({hours}).", high=high, hours=likely), "high")


def describe_contradiction(estimate: Estimate) -> str:
    """Say how an estimate contradicts itself. Empty if it does not."""
    try:
        _check_consistent(estimate)
    except FieldError as error:
        return str(error)
    return ""


def _read_figures(texts: FieldTexts) -> dict[str, Decimal]:
    """Read the hours in each field that is filled, or raise one `FieldError` for all that cannot be read."""
    figures = {}
    problems = {}
    for name in FIGURES:
        if text := texts.get(name, "").strip():
            try:
                figures[name] = read_hours(text)
            except InputError as error:
                problems[name] = tr("{field}: {problem}", field=field_titles()[name], problem=error)
    if problems:
        raise FieldError(" ".join(problems.values()), *problems)
    return figures


def _with_range_spread(texts: FieldTexts) -> FieldTexts:
    """Turn a range that was typed as the hours into the low, the high, and their middle as the likely hours."""
    ends = read_range(texts.get("hours", ""))
    if ends is None:
        return texts
    low, high = ends
    return {**texts, "low": write_hours(low), "hours": write_hours((low + high) / 2), "high": write_hours(high)}


def read_estimate(texts: FieldTexts) -> Estimate | None:
    """Read an estimate, or None where nothing is typed. With no hours, the steps' total is the hours."""
    try:
        texts = _with_range_spread(texts)
    except InputError as error:
        raise FieldError(str(error), "hours") from error
    figures = _read_figures(texts)
    note = texts.get("note", "").strip()
    steps = tuple((name, figures[name]) for name in STEPS if name in figures)
    hours = figures.get("hours") or add_up(step_hours for _, step_hours in steps)
    if not hours:
        if figures or note:
            raise FieldError(tr("The likely hours are missing."), "hours")
        return None
    estimate = Estimate(
        rater=None, hours=hours, low=figures.get("low"), high=figures.get("high"), steps=steps, note=note
    )
    _check_consistent(estimate)
    return estimate


def edited(texts: FieldTexts, changes: FieldTexts) -> dict[str, str]:
    """Return the texts with some changed. The hours follow the steps, unless they changed too."""
    after = {name: text.strip() for name, text in {**texts, **changes}.items() if text.strip()}
    steps_changed = any(after.get(name) != texts.get(name) for name in STEPS)
    has_steps = any(name in after for name in STEPS)
    if steps_changed and has_steps and after.get("hours") == texts.get("hours"):
        after.pop("hours", None)  # so that reading the texts adds the steps up again
    return after


def keep_provenance(estimate: Estimate | None, before: Estimate | None) -> Estimate | None:
    """Give a revised estimate the provenance that it had before, unless its hours changed.

    A new note does not make a stand-in an expert's figure.
    """
    if estimate and before and estimate.hours == before.hours:
        return replace(estimate, provenance=before.provenance)
    return estimate


def describe_doubt(estimate: Estimate | None, before: Estimate | None = None) -> str:
    """Say why a figure looks absurd, or return "". One that was saved before is not questioned again."""
    if estimate is None:
        return ""
    already_saved = _figures_by_field(before).values() if before else ()
    for hours in (estimate.hours, estimate.low, estimate.high):
        if hours and hours not in already_saved and (reason := doubt_about_hours(hours)):
            return reason
    return ""
