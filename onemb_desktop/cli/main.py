"""The `onemb` command, and the one place where its errors are shown."""

import errno
import io
import sys
import threading
from pathlib import Path

from onemb_desktop.cli import commands, crash, output, window
from onemb_desktop.domain import errors

_HINTS: dict[type[Exception], str] = {
    errors.MissingRaterError: "Add rater and rater_kind columns, or use --as-expert NAME or --as-judge NAME.",
    errors.MarkedChangeError: "Nothing was imported. To count those marks or not, add --old-marks keep or set-aside.",
    errors.PassphraseError: "Give it in ONEMB_PASSPHRASE, or run this in a terminal to be asked.",
    errors.FilePassphraseError: "Give it in ONEMB_FILE_PASSPHRASE, or run this in a terminal to be asked.",
    errors.IdentityError: "`onemb identity create NAME` makes an identity; add --replace if you have one.",
}


def _names_a_file(word: str) -> bool:
    if word in commands.COMMANDS or word.startswith("-"):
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
            words = [word for word in arguments if not word.startswith("-")]
            app = commands.build_app(loaded=words[:1])
            app(arguments, prog_name="onemb")
    sys.exit(0)


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected, Windows would write its local code page, which may lack κ and Chinese.
            stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="replace")
    earlier_hook = threading.excepthook
    threading.excepthook = crash.in_thread
    try:
        _run(arguments)
    except errors.OnembError as error:
        output.warn(str(error), "red")
        output.warn("\n".join(getattr(error, "__notes__", [])))
        output.warn(_HINTS.get(type(error), ""), "")
        sys.exit(2)
    except Exception as error:
        if isinstance(error, OSError) and error.errno == errno.ENAMETOOLONG:  # even asking whether it exists fails
            output.warn(str(errors.too_long(Path(error.filename))), "red")
            sys.exit(2)
        sys.excepthook = crash.at_exit  # a program that calls `main` still gets the exception itself
        raise
    finally:
        threading.excepthook = earlier_hook
