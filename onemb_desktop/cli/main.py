"""The `onemb` command, and the one place where its errors are shown.

Commands import what they need when they run, so that the window opens quickly.
"""

import io
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop import __version__
from onemb_desktop.cli import agreement, crash, scores, tasks, window
from onemb_desktop.cli.importing import import_files
from onemb_desktop.cli.judging import judges, runs
from onemb_desktop.cli.project import doctor, export, maintenance
from onemb_desktop.cli.project.settings import set_
from onemb_desktop.cli.project.status import status
from onemb_desktop.cli.report import identity, reports
from onemb_desktop.cli.team import expert_quality, packets
from onemb_desktop.cli.value import hours, rates, valuation
from onemb_desktop.domain import errors

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
_COMMANDS: dict[str, Callable[..., None]] = {
    "demo": window.demo,
    "mark": window.mark,
    "import": import_files.import_,
    "template": import_files.template,
    "status": status,
    "set": set_,
    "check": maintenance.check,
    "restore": maintenance.restore,
    "doctor": doctor.doctor,
    "collect": runs.collect,
    **scores.COMMANDS,
    "agreement": agreement.agreement,
    "review": agreement.review,
    "sample": agreement.sample,
    "split": agreement.split,
    **valuation.COMMANDS,
    **export.COMMANDS,
    **packets.COMMANDS,
    **expert_quality.COMMANDS,
    **tasks.COMMANDS,
    "report": reports.report,
    "verify": reports.verify,
}
for _name, _command in _COMMANDS.items():
    app.command(_name, context_settings={"ignore_unknown_options": _name == "set"})(_command)
app.command("open", hidden=True)(window.open_)
_GROUPS = {
    "judge": judges.judge,
    "key": runs.key,
    "hours": hours.hours,
    "rate": rates.rate,
    "identity": identity.identity,
    "trust": identity.trust,
}
for _name, _group in _GROUPS.items():
    app.add_typer(_group, name=_name)

_HINTS: dict[type[Exception], str] = {
    errors.MissingRaterError: "Add rater and rater_kind columns, or use --as-expert NAME or --as-judge NAME.",
    errors.MarkedChangeError: "Nothing was imported. To count those marks or not, add --old-marks keep or set-aside.",
    errors.PassphraseError: "Give it in ONEMB_PASSPHRASE, or run this in a terminal to be asked.",
    errors.FilePassphraseError: "Give it in ONEMB_FILE_PASSPHRASE, or run this in a terminal to be asked.",
    errors.IdentityError: "`onemb identity create NAME` makes an identity; add --replace if you have one.",
}


@app.callback(invoke_without_command=True)
def _start(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Mark responses against rubrics, audit LLM judges, value tasks and sign the report.

    With no command, or with just a project's name, it opens the window.
    """
    if version:
        print(f"onemb {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        window.open_()


def _names_a_file(word: str) -> bool:
    if word in _COMMANDS or word in _GROUPS or word.startswith("-"):
        return False
    return bool(Path(word).suffix) or Path(word).is_file()


def _run(arguments: list[str]) -> None:
    """Run a command. The window opens without Typer, which loads pydantic to read even an empty command line."""
    match arguments:
        case []:
            window.open_()
        case [file] if _names_a_file(file):
            window.open_(Path(file))
        case ["mark", file] if _names_a_file(file):
            window.mark(Path(file))
        case ["mark", file, "--as-expert", name] if _names_a_file(file):
            window.mark(Path(file), name)
        case _:
            app(arguments, prog_name="onemb")
    sys.exit(0)


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected, Windows would write its local code page, which may lack κ and Chinese.
            stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="replace")
    earlier, threading.excepthook = threading.excepthook, crash.in_thread
    try:
        _run(arguments)
    except errors.OnembError as error:
        from onemb_desktop.cli import output

        output.warn(str(error), "red")
        output.warn(_HINTS.get(type(error), ""), "")
        sys.exit(2)
    except Exception:
        sys.excepthook = crash.at_exit  # a program that calls `main` still gets the exception itself
        raise
    finally:
        threading.excepthook = earlier
