"""Writes `docs/reference` from the commands' help, the readers' docstrings and the lists that the code runs on."""

import importlib
import io
import json
import os
import sys
import tempfile
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any

import typer

from onemb_desktop.cli.commands import COMMANDS, build_app
from onemb_desktop.cli.main import main
from onemb_desktop.documents import limits as document_limits
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.formats import limits
from onemb_desktop.formats.registry import FORMATS
from onemb_desktop.formats.table.mapping import any_table
from onemb_desktop.operations.json_data.common import settings_json
from onemb_desktop.operations.project.settings import describe
from onemb_desktop.ui.marking import keys

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "docs" / "reference"
WIDTH = 110


def page(title: str, *parts: str) -> str:
    return "\n\n".join([f"# {title}", "`make reference` writes this page from the code.", *parts]) + "\n"


def table(header: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [header, ("---",) * len(header), *rows])


def told_by(module: str) -> str:
    """Return a module's docstring without its first paragraph, which is for those who read the code."""
    docstring = importlib.import_module(f"onemb_desktop.{module}").__doc__ or ""
    return docstring.partition("\n\n")[2].strip()


def section(title: str, module: str) -> str:
    return f"## {title}\n\n{told_by(module)}"


# Commands


def help_context(command: Any, name: str, parent: Any = None) -> Any:
    return command.context_class(command, info_name=name, parent=parent, terminal_width=WIDTH)


def help_contexts() -> Iterator[Any]:
    top = help_context(typer.main.get_command(build_app(loaded=())), "onemb")
    yield top
    loaded: Any = typer.main.get_command(build_app(loaded=COMMANDS))
    for name, command in loaded.commands.items():
        context = help_context(command, name, top)
        yield context
        for subcommand_name, subcommand in getattr(command, "commands", {}).items():
            yield help_context(subcommand, subcommand_name, context)


def commands_page() -> str:
    settings = [
        (f"`{name}`", {"False": "no"}.get(str(default), str(default)), describe()[name].help)
        for name, default in settings_json(Settings()).items()
    ]
    return page(
        "Commands",
        section("Exit status and environment", "cli"),
        "## Settings",
        table(("Name", "Default", "Meaning"), settings),
        *(f"## {context.command_path}\n\n```text\n{context.get_help()}\n```" for context in help_contexts()),
    )


# Files


def limits_table() -> str:
    rows = [
        ("An imported file", f"{limits.FILE_MB:,} MB and {limits.ROWS:,} rows", "Nothing is imported"),
        ("Gzip, Parquet or an Inspect log, unpacked", f"{limits.UNPACKED_MB:,} MB", "The same"),
        ("An imported workbook or a Parquet row group, unpacked", f"{limits.PIECE_MB:,} MB", "The same"),
        (
            "An imported XLSX, from A1 to each sheet's last cell",
            f"{limits.SHEET_CELLS:,} cells, and {limits.EMPTY_CELLS:,} beyond ten for each filled one",
            "The same",
        ),
        ("One text; one row", f"{limits.TEXT:,}; {limits.ROW:,} characters", "The same"),
        ("One JSON value", f"{limits.JSON_VALUE:,} characters and {limits.NESTING} levels", "The same"),
        (
            "A document",
            f"{document_limits.SECONDS} seconds, {document_limits.PIXELS:,} pixels, {document_limits.UNPACKED_MB} MB or"
            f" {document_limits.PACKED_PARTS:,} parts unzipped; on Linux, {document_limits.MEMORY_MB:,} MB of memory",
            "It is not read",
        ),
        (
            "A document's length",
            f"{document_limits.PAGES:,} pages or {document_limits.CELLS:,} cells",
            "The rest is not read, and it says so",
        ),
    ]
    return table(("What", "Limit", "Beyond it"), rows)


def formats_page() -> str:
    known = [
        f"### `{reader.NAME}`\n\n{(reader.__doc__ or '').strip()}" for reader in FORMATS if reader is not any_table
    ]
    return page(
        "Formats",
        section("The table format", "formats.table.plain_table"),
        section("How files may be saved", "formats.containers"),
        section("Your own columns", "formats.table.mapping"),
        section("Nested values", "formats.table.nesting"),
        section("How suggestions are made", "formats.table.suggestions"),
        section("Remembered mappings", "operations.importing.mappings"),
        section("A pasted rubric", "formats.pasted_rubric"),
        section("Folders of documents", "formats.task_folders"),
        section("What is read of a document", "documents"),
        "## Limits",
        limits_table(),
        section("Benchmarks, tools and wages", "formats.benchmarks"),
        told_by("formats.tools"),
        "Each heading is a value of `--format`.",
        *known,
        section("Exports", "operations.project.export"),
        told_by("formats.benchmarks.onemillion.writing"),
    )


def calls_page() -> str:
    return page("Calls to models", section("Failures", "llm"), section("Batches", "operations.judging.batches"))


def keys_page() -> str:
    rows = [(key.label or " or ".join(key.keys.split()), key.title) for group in keys.groups() for key in group]
    return page("Keys for marking", "On a Mac, use ⌘ for Ctrl.", table(("Key", "Does"), rows))


def pages() -> dict[str, str]:
    """Return all but the page on JSON, which takes a while."""
    return {"commands": commands_page(), "formats": formats_page(), "calls": calls_page(), "keys": keys_page()}


# JSON


def command_of(line: str) -> str:
    names = {context.command_path.removeprefix("onemb ") for context in help_contexts()}
    first_two = " ".join(line.split()[:2])
    return first_two if first_two in names else line.split()[0]


def printed_by_every_command() -> dict[str, list[dict[str, Any]]]:
    """Run the tests' sitting of every command, in a temporary folder and against their loopback server."""
    sys.path.insert(0, str(ROOT))
    sitting = importlib.import_module("tests.cli.every_command")
    printed = defaultdict(list)

    def run(line: str, **options: bool) -> Any:
        as_json = options.get("json", True)
        with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()), suppress(SystemExit):
            main([*line.split(), *(["--json"] if as_json else [])])
        if not as_json:
            return None
        data = json.loads(out.getvalue())
        printed[command_of(line)].append(data)
        return data

    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ |= dict.fromkeys(("ONEMB_PASSPHRASE", "ONEMB_FILE_PASSPHRASE", "SOME_KEY"), "for the reference")
        os.environ |= {
            "ONEMB_HOME": str(Path(folder, "home")),
            "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
        }
        with importlib.import_module("tests.model_server").ModelServer() as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            sitting.run_every_command(run, server)
            server.shutdown()
    return printed


def keys_in(documents: list[dict[str, Any]]) -> str:
    """List the documents' keys, each with those of its rows if it is a list of objects."""
    row_keys: dict[str, dict[str, None]] = {}
    for document in documents:
        for key, value in document.items():
            found = row_keys.setdefault(key, {})
            if value and isinstance(value, list) and isinstance(value[0], dict):
                found |= dict.fromkeys(value[0])
    return ", ".join(f"`{key}: [{{{', '.join(inner)}}}]`" if inner else f"`{key}`" for key, inner in row_keys.items())


def json_page() -> str:
    rows = [(f"`{command}`", keys_in(documents)) for command, documents in sorted(printed_by_every_command().items())]
    return page("JSON", told_by("operations.json_data"), table(("Command", "Keys"), rows))


if __name__ == "__main__":
    for name, text in (pages() | {"json": json_page()}).items():
        (FOLDER / f"{name}.md").write_text(text, encoding="utf-8", newline="\n")
