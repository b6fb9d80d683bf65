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
class Setting:
    label: str
    help: str
    read: Callable[[str], Any]


def _between(low: str, high: str, *, share: bool = False) -> Callable[[str], Decimal]:
    def read(text: str) -> Decimal:
        body = text.strip()
        value = number(body.removesuffix("%"))
        if body.endswith("%") or (share and value > 1):
            value /= 100
        if not Decimal(low) <= value <= Decimal(high):
            raise InputError(tr("{value} is not between {low} and {high}.", value=quoted(text), low=low, high=high))
        return value

    return read


def _one_of(choices: Mapping[str, Any]) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        if (word := text.strip().lower()) not in choices:
            raise InputError(
                tr("{value} is not understood. Write {words}.", value=quoted(text), words=" / ".join(choices))
            )
        return choices[word]

    return read


def describe() -> dict[str, Setting]:
    """Describe each setting, under its name in `Settings.by_name`."""
    return {
        "pass_mark": Setting(
            tr("Pass mark"), tr("The score at which a response passes."), _between("0.01", "1", share=True)
        ),
        "kappa_bar": Setting(tr("Bar for κ"), tr("The agreement that a judge must reach."), _between("0", "1")),
        "epsilon": Setting(
            tr("Allowance ε"), tr("The judge's head start in the alternative annotator test."), _between("0", "1")
        ),
        "benefits_factor": Setting(
            tr("Benefits factor"), tr("Multiplies a wage that does not include benefits."), _between("1", "5")
        ),
        "hours_per_year": Setting(
            tr("Working hours a year"), tr("Turns monthly and yearly wages into hourly ones."), _between("100", "8784")
        ),
        "value_basis": Setting(
            tr("Value that counts"),
            tr("For a task with both an estimate and a value given directly."),
            _one_of({basis.value: basis for basis in ValueBasis}),
        ),
        "require_note": Setting(
            tr("Require a note"),
            tr("An expert writes a note with every mark."),
            _one_of(_YES_OR_NO),
        ),
        "approved_only": Setting(
            tr("Approved tasks only"),
            tr("Other tasks are not marked, drawn or assigned. Their marks still count."),
            _one_of(_YES_OR_NO),
        ),
        "random_sample": Setting(
            tr("Marks are a random sample"),
            tr("You declare it, for marks that were not drawn here."),
            _one_of(_YES_OR_NO),
        ),
        "local_only": Setting(
            tr("Local servers only"), tr("Judges and models may run only on this computer."), _one_of(_YES_OR_NO)
        ),
    }


def setting_named(name: str) -> str:
    key, known = name.strip().lower().replace("-", "_"), describe()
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
        try:
            changes[key] = describe()[key].read(text)
        except InputError as error:
            raise InputError(f"{describe()[key].label}: {error}") from error
    with project.db.write():
        changed = settings.read(project.db).with_changes(changes)
        settings.write(project.db, changed)
    return changed
