"""The command that checks this computer."""

import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json
from onemb_desktop.cli.window import has_display
from onemb_desktop.domain.project.health import Check, CheckOutcome
from onemb_desktop.operations.json_data.project import check_json
from onemb_desktop.operations.project.doctor import run_checks
from onemb_desktop.summaries.project import health

_SECONDS_TO_REACH_DISPLAY = 30


def _check_libraries() -> Check:
    try:
        from onemb_desktop.ui.project import display_probe  # noqa: PLC0415 (Qt may be unable to load)

        display_probe.load_libraries()
    except (ImportError, OSError) as error:
        return Check(
            "libraries",
            CheckOutcome.FAILED if has_display() else CheckOutcome.WARNING,
            f"Qt cannot load: {error}.",
            "Install the system's package of that library, and check again. In a checkout, `make setup` does it.",
        )
    return Check("libraries", CheckOutcome.OK, "Qt and the libraries that it needs are there.")


def _check_display() -> Check:
    """Start Qt in a process of its own, since Qt aborts the process if it cannot reach the display."""
    if not has_display():
        advice = "Run onemb on a desktop to use the window. The commands work without one."
        return Check("display", CheckOutcome.WARNING, "There is none.", advice)
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "onemb_desktop"]
    try:
        subprocess.run(
            [*program, "doctor", "--reach-display"], capture_output=True, timeout=_SECONDS_TO_REACH_DISPLAY, check=True
        )
    except (OSError, subprocess.SubprocessError):
        advice = "Check DISPLAY, WAYLAND_DISPLAY and QT_QPA_PLATFORM, and that the window's libraries are there."
        return Check("display", CheckOutcome.FAILED, "The window cannot open on it.", advice)
    return Check("display", CheckOutcome.OK, "The window can open.")


def _print_checks(checks: list[Check]) -> None:
    output.headline(health.headline(checks))
    for check in checks:
        output.say(f"\n{health.check_title(check)}", "bold red" if check.status is CheckOutcome.FAILED else "bold")
        output.say("\n".join(text for text in (check.finding, check.advice) if text))


def doctor(
    project: Annotated[
        Path | None, typer.Argument(metavar="[PROJECT]", help="Also check this project.", readable=False)
    ] = None,
    json: Json = False,
    reach_display: Annotated[bool, typer.Option("--reach-display", hidden=True)] = False,
) -> None:
    """Check this computer, and a project's integrity without changing it. Fails if a check does."""
    if reach_display:
        from onemb_desktop.ui.project import display_probe  # noqa: PLC0415 (Qt may be unable to load)

        display_probe.reach_display()
        return

    checks = run_checks(project, (_check_libraries(), _check_display()))
    ok = all(check.status is not CheckOutcome.FAILED for check in checks)
    if json:
        output.as_json({"ok": ok, "checks": [check_json(check) for check in checks]})
    else:
        _print_checks(checks)
    raise typer.Exit(0 if ok else 1)
