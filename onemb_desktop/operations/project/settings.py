"""Reading and changing a project's settings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.project import settings
from onemb_desktop.text.numbers import number

_YES_OR_NO = {"yes": True, "no": False, "true": True, "false": False}


@dataclass(frozen=True)
class SettingDescription:
    label: str
    help: str
    parse: Callable[[str], Any]
    """Turns typed text into the setting's value, or raises InputError."""


def _number_between(low: str, high: str, *, share: bool = False) -> Callable[[str], Decimal]:
    """Make a parser of numbers and percentages. For a `share`, a number over 1 is a percentage too."""

    def parse(text: str) -> Decimal:
        trimmed = text.strip()
        value = number(trimmed.removesuffix("%"))
        if trimmed.endswith("%") or (share and value > 1):
            value /= 100
        if not Decimal(low) <= value <= Decimal(high):
            raise InputError(tr("{value} is not between {low} and {high}.", value=quoted(text), low=low, high=high))
        return value

    return parse


def _points(text: str) -> Decimal:
    return _number_between("0.1", "50")(text.strip().removesuffix("%"))


def _word_among(choices: Mapping[str, Any]) -> Callable[[str], Any]:
    """Make a parser that gives the value of one of these words."""

    def parse(text: str) -> Any:
        word = text.strip().lower()
        if word not in choices:
            raise InputError(
                tr("{value} is not understood. Write {words}.", value=quoted(text), words=" / ".join(choices))
            )
        return choices[word]

    return parse


def describe() -> dict[str, SettingDescription]:
    """Describe each setting, under its name in `Settings.by_name`."""
    return {
        "pass_mark": SettingDescription(
            tr("Pass mark"), tr("The score at which a response passes."), _number_between("0.01", "1", share=True)
        ),
        "kappa_bar": SettingDescription(
            tr("Bar for κ"), tr("The agreement that a judge must reach."), _number_between("0", "1")
        ),
        "score_allowance": SettingDescription(
            tr("Points allowed in scores"),
            tr("How far a judge's scores may lie from the experts', in points of 100."),
            _points,
        ),
        "epsilon": SettingDescription(
            tr("Allowance ε"),
            tr("The judge's head start in the alternative annotator test."),
            _number_between("0", "1"),
        ),
        "benefits_factor": SettingDescription(
            tr("Benefits factor"), tr("Multiplies a wage that does not include benefits."), _number_between("1", "5")
        ),
        "hours_per_year": SettingDescription(
            tr("Working hours a year"),
            tr("Turns monthly and yearly wages into hourly ones."),
            _number_between("100", "8784"),
        ),
        "value_basis": SettingDescription(
            tr("Value that counts"),
            tr("For a task with both an estimate and a value given directly."),
            _word_among({basis.value: basis for basis in ValueBasis}),
        ),
        "require_note": SettingDescription(
            tr("Require a note"),
            tr("An expert writes a note with every mark."),
            _word_among(_YES_OR_NO),
        ),
        "allow_na": SettingDescription(
            tr("Allow “not applicable” everywhere"),
            tr("Otherwise experts and judges have it only on the criteria that allow it."),
            _word_among(_YES_OR_NO),
        ),
        "approved_only": SettingDescription(
            tr("Approved tasks only"),
            tr("Other tasks are not marked, drawn or assigned. Their marks still count."),
            _word_among(_YES_OR_NO),
        ),
        "random_sample": SettingDescription(
            tr("Marks are a random sample"),
            tr("You declare it, for marks that were not drawn here."),
            _word_among(_YES_OR_NO),
        ),
        "local_only": SettingDescription(
            tr("Local servers only"), tr("Judges and models may run only on this computer."), _word_among(_YES_OR_NO)
        ),
    }


def setting_named(name: str) -> str:
    """Return the name, as `Settings.by_name` has it, of the setting that a typed name means."""
    key = name.strip().lower().replace("-", "_")
    known = describe()
    if key not in known:
        raise InputError(
            tr("There is no setting {name}. Choose from: {names}.", name=quoted(name), names=", ".join(known))
        )
    return key


def read_settings(project: OpenProject) -> Settings:
    with project.db.read():
        return settings.read(project.db)


def change_settings(project: OpenProject, typed: Mapping[str, str]) -> Settings:
    """Change all of these settings, given as text, or none."""
    changes = {}
    for name, text in typed.items():
        key = setting_named(name)
        description = describe()[key]
        try:
            changes[key] = description.parse(text)
        except InputError as error:
            raise InputError(f"{description.label}: {error}") from error
    with project.db.write():
        changed = settings.read(project.db).with_changes(changes)
        settings.write(project.db, changed)
    return changed
