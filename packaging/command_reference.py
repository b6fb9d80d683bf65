"""Write `docs/command-reference.md` from the commands' own help: `python packaging/command_reference.py`."""

from pathlib import Path
from typing import Any

import typer

from onemb_desktop.cli.commands import COMMANDS, build_app

PAGE = Path(__file__).resolve().parent.parent / "docs" / "command-reference.md"
INTRODUCTION = """\
# Command reference

This page is each command's `--help`, written by `packaging/command_reference.py`. [Commands](commands.md) has the \
JSON keys, exit statuses, settings and environment variables.
"""
WIDTH = 110


def help_context(command: Any, name: str, parent: Any = None) -> Any:
    return command.context_class(command, info_name=name, parent=parent, terminal_width=WIDTH)


def section(context: Any) -> str:
    return f"## {context.command_path}\n\n```text\n{context.get_help()}\n```\n"


def generated() -> str:
    top = help_context(typer.main.get_command(build_app(loaded=())), "onemb")
    sections = [INTRODUCTION, section(top)]
    loaded: Any = typer.main.get_command(build_app(loaded=COMMANDS))
    for name, command in loaded.commands.items():
        context = help_context(command, name, top)
        sections.append(section(context))
        for subcommand_name, subcommand in getattr(command, "commands", {}).items():
            sections.append(section(help_context(subcommand, subcommand_name, context)))
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_text(generated(), encoding="utf-8")
