"""The checks of this computer, in words."""

from collections.abc import Sequence

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.health import Check, CheckOutcome
from onemb_desktop.summaries.parts.tables import Headline, Tone

TONES = {CheckOutcome.OK: Tone.GOOD, CheckOutcome.WARNING: Tone.PLAIN, CheckOutcome.FAILED: Tone.BAD}
_SIGNS = {CheckOutcome.OK: "✓", CheckOutcome.WARNING: "!", CheckOutcome.FAILED: "✕"}


def headline(checks: Sequence[Check]) -> Headline:
    statuses = [check.status for check in checks]
    if failed := statuses.count(CheckOutcome.FAILED):
        return Headline(trn("{n} check failed.", "{n} checks failed.", failed))
    if warned := statuses.count(CheckOutcome.WARNING):
        return Headline(trn("onemb works here, with {n} warning.", "onemb works here, with {n} warnings.", warned))
    return Headline(tr("Everything is in order."))


def check_title(check: Check) -> str:
    titles = {
        "project": tr("Project"),
        "libraries": tr("The window's libraries"),
        "display": tr("Display"),
        "fonts": tr("Fonts"),
        "keyring": tr("System keyring"),
        "identity": tr("Your signing identity"),
        "folder": tr("onemb's own folder"),
    }
    return f"{_SIGNS[check.status]} {titles[check.key]}"
