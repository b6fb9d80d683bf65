"""The wording of a judge's prompt: a text with slots such as {{response}} to fill in."""

import re
from collections.abc import Callable, Sequence

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.judges import Mode
from onemb_desktop.domain.language import tr

SHIPPED_MODES = {
    "criterion": Mode.CRITERION,
    "criterion-no-prompt": Mode.CRITERION,
    "rubric": Mode.RUBRIC,
    "tree": Mode.TREE,
}
"""The mode of each template that comes with the app, by its name."""
_SLOT = re.compile(r"\{\{\s*([^{}]*?)\s*\}\}")
_SHARED_SLOTS = ("prompt", "reference_answer", "response")
"""The slots that are filled alike for every criterion of a response."""


def read_shipped(name: str) -> str:
    return locations.shipped("resources", "prompts", f"{name}.txt").read_text(encoding="utf-8")


def slots_in(template: str) -> set[str]:
    return set(_SLOT.findall(template))


def fill_slots(template: str, text_for_slot: Callable[[str], str]) -> str:
    """Fill the slots in one pass, so that braces in a user's text are never taken for a slot."""
    return _SLOT.sub(lambda slot: text_for_slot(slot[1]), template)


def split_at_criterion(template: str) -> tuple[str, str]:
    """Split a template into the opening that every criterion of a response shares, and the rest."""
    cut = next(slot.start() for slot in _SLOT.finditer(template) if slot[1] not in _SHARED_SLOTS)
    return template[:cut], template[cut:]


def check_template(template: str, mode: Mode) -> None:
    """Refuse a template with a slot that this mode cannot fill, or without one that it needs."""
    if mode is Mode.RUBRIC:
        required = ("response", "rubric")
        allowed = [*_SHARED_SLOTS, "rubric"]
    else:
        required = ("response", "criterion")
        allowed = [*_SHARED_SLOTS, "criterion", "ancestors"]
    used = slots_in(template)
    if unknown := sorted(used.difference(allowed)):
        message = tr(
            "The prompt cannot use {unknown}. It can use {allowed}.",
            unknown=_in_braces(unknown),
            allowed=_in_braces(allowed),
        )
        raise InputError(message)
    if missing := [slot for slot in required if slot not in used]:
        raise InputError(tr("The prompt must contain {missing}.", missing=_in_braces(missing)))


def _in_braces(slots: Sequence[str]) -> str:
    return ", ".join("{{" + slot + "}}" for slot in slots)
