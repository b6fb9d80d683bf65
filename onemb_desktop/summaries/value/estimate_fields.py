"""An estimate as the texts that an expert types, one to a field."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.estimates import STEPS, Estimate
from onemb_desktop.text.hours import add_up, doubt, read_hours, write_hours

RANGE = ("low", "hours", "high")
FIGURES = (*RANGE, *STEPS)
FIELDS = (*FIGURES, "note")
Typed = Mapping[str, str]
_SLACK = Decimal("0.02")
"""Steps that a spreadsheet rounded to two places may miss their total by this much."""


class FieldError(InputError):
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


def guidance() -> str:
    return tr("How long would a senior professional take, from scratch and without AI, research included?")


def _figures(estimate: Estimate) -> dict[str, Decimal]:
    given = {"low": estimate.low, "hours": estimate.hours, "high": estimate.high, **dict(estimate.steps)}
    return {name: hours for name, hours in given.items() if hours is not None}


def typed(estimate: Estimate | None) -> dict[str, str]:
    """The texts that read back as this estimate."""
    if estimate is None:
        return {}
    texts = {name: write_hours(hours) for name, hours in _figures(estimate).items()}
    return texts | {"note": estimate.note} if estimate.note else texts


def _fault(estimate: Estimate) -> FieldError | None:
    likely = write_hours(estimate.hours)
    if estimate.steps and abs((total := add_up(hours for _, hours in estimate.steps)) - estimate.hours) > _SLACK:
        message = tr("The steps add up to {total} hours, not {hours}.", total=write_hours(total), hours=likely)
        return FieldError(message, "hours")
    if estimate.low is not None and estimate.low > estimate.hours:
        message = tr("Low ({low}) is above the likely hours ({hours}).", low=write_hours(estimate.low), hours=likely)
        return FieldError(message, "low")
    if estimate.high is not None and estimate.high < estimate.hours:
        high = write_hours(estimate.high)
        return FieldError(tr("High ({high}) is below the likely hours ({hours}).", high=high, hours=likely), "high")
    return None


def fault(estimate: Estimate) -> str:
    """How an estimate contradicts itself, if it does."""
    return str(_fault(estimate) or "")


def read_estimate(texts: Typed) -> Estimate | None:
    """None where nothing is typed. With no hours, the steps' total is the hours."""
    figures, problems = {}, {}
    for name in FIGURES:
        if text := texts.get(name, "").strip():
            try:
                figures[name] = read_hours(text)
            except InputError as error:
                problems[name] = tr("{field}: {problem}", field=field_titles()[name], problem=error)
    if problems:
        raise FieldError(" ".join(problems.values()), *problems)
    steps, note = tuple((name, figures[name]) for name in STEPS if name in figures), texts.get("note", "").strip()
    if not (hours := figures.get("hours") or add_up(part for _, part in steps)):
        if figures or note:
            raise FieldError(tr("The likely hours are missing."), "hours")
        return None
    estimate = Estimate(None, hours, low=figures.get("low"), high=figures.get("high"), steps=steps, note=note)
    if found := _fault(estimate):
        raise found
    return estimate


def edited(texts: Typed, changes: Typed) -> dict[str, str]:
    """The texts after some have changed. The hours follow the steps, unless they changed too."""
    after = {name: text.strip() for name, text in {**texts, **changes}.items() if text.strip()}
    steps_changed = any(after.get(name) != texts.get(name) for name in STEPS)
    if steps_changed and after.keys() & STEPS and after.get("hours") == texts.get("hours"):
        after.pop("hours", None)
    return after


def revised(estimate: Estimate | None, before: Estimate | None) -> Estimate | None:
    """A stand-in stays one until its hours change: a new note does not make it an expert's figure."""
    if estimate and before and estimate.hours == before.hours:
        return replace(estimate, provenance=before.provenance)
    return estimate


def question(estimate: Estimate | None, before: Estimate | None = None) -> str:
    """Why to ask before saving. A figure that was saved before is not questioned again."""
    if estimate is None:
        return ""
    settled = _figures(before).values() if before else ()
    figures = (hours for hours in (estimate.hours, estimate.low, estimate.high) if hours and hours not in settled)
    return next(filter(None, map(doubt, figures)), "")
