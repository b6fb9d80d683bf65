"""Every command, and where it is. This is the one place that loads a command, so each loads only what it needs."""

import pkgutil
from collections.abc import Container
from typing import Annotated, Any, NamedTuple

import typer

from onemb_desktop import __version__


class Command(NamedTuple):
    place: str
    """The function that runs it, or the Typer that holds its subcommands, as `module:name` within `cli`."""
    summary: str
    """Its line in `onemb --help`."""


COMMANDS = {
    "demo": Command("project.demo:demo", "Make the sample project and open it."),
    "mark": Command("window:mark", "Open the window on Mark."),
    "import": Command("importing.import_files:import_", "Import tasks, rubrics, responses, marks, hours and wages."),
    "template": Command("importing.import_files:template", "Write a blank workbook to fill in and import."),
    "status": Command("project.status:status", "Count what a project holds."),
    "set": Command("project.settings:set_", "List a project's settings, or change one."),
    "check": Command("tasks:check", "Give advice on the rubrics, and list the experts' flags."),
    "restore": Command("project.backups:restore", "List the backups, or restore one as a new project."),
    "doctor": Command("project.doctor:doctor", "Check this computer, and a project's integrity."),
    "collect": Command("judging.runs:collect", "Collect a model's responses to the tasks that lack them."),
    "scores": Command("scores:scores", "Show the leaderboard, and each response's score."),
    "compare": Command("scores:compare", "Compare two models or conditions, task by task."),
    "baseline": Command("scores:baseline", "Add a person's answer to a task."),
    "exclude": Command("scores:exclude", "Leave tasks out of scores and value."),
    "include": Command("scores:include", "Take back the exclusion of tasks."),
    "lite": Command("scores:draw_lite", "Draw the Lite subset, or forecast how well it would rank."),
    "agreement": Command("agreement:agreement", "Audit each judge against the experts."),
    "review": Command("judging.review:review", "List the marks behind a count, with notes and reasons."),
    "sample": Command("agreement:sample", "Draw responses at random for experts to mark."),
    "split": Command("agreement:split", "Split the tasks into some for tuning judges and some for testing."),
    "value": Command("value.valuation:value", "Show each task's value, the totals, and what each model earns."),
    "exchange": Command("value.valuation:exchange", "Enter exchange rates, for one converted total."),
    "cost": Command("value.valuation:cost", "List or state what a model's response costs."),
    "export": Command("project.export:export", "Write the marks, the project, the results or the tasks."),
    "imports": Command("importing.past_imports:imports", "List a project's imports."),
    "withdraw": Command("importing.past_imports:withdraw", "Withdraw an import or a merge."),
    "assign": Command("team.packets:assign", "Write a blind packet for each expert."),
    "expert": Command("team.packets:expert", "Set the domains and languages that an expert may be assigned."),
    "unpack": Command("team.open_packet:unpack", "Print the file in which a packet's work is done."),
    "return": Command("team.returning:return_", "Save the work in a packet as a return file."),
    "merge": Command("team.packets:merge", "Merge experts' returns."),
    "team": Command("team.packets:team", "Show who has what, what came back, and what is late."),
    "experts": Command("team.expert_quality:experts", "Show each expert's agreement, yes-rate and pace."),
    "rulings": Command("team.rulings:rulings", "List the ties and unsure marks that wait for a ruling."),
    "edit": Command("tasks:edit", "Duplicate or delete tasks, or give them another's rubric."),
    "stages": Command("tasks:stages", "List the tasks' stages of review, or show one task's history."),
    "stage": Command("tasks:stage", "Take a step in the review of tasks."),
    "report": Command("report.write:report", "Write the signed PDF report, with its evidence attached."),
    "verify": Command("report.verify:verify", "Check a report's signature and figures."),
    "open": Command("window:open_", "Open the window."),
    "judge": Command("judging.judges:judge", "Define and run LLM judges."),
    "key": Command("judging.keys:key", "Keep API keys in the system keyring."),
    "hours": Command("value.hours:hours", "Estimate the hours that tasks take."),
    "rate": Command("value.rates:rate", "Keep the rate library, and choose rates."),
    "identity": Command("report.identity:identity", "Keep the identity that signs your reports."),
    "trust": Command("report.identity:trust", "Keep the list of signers whose reports you trust."),
}


def _load(name: str) -> Any:
    return pkgutil.resolve_name(f"onemb_desktop.cli.{COMMANDS[name].place}")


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
        _load("open")()


def _add_command(app: typer.Typer, name: str) -> None:
    command = _load(name)
    if isinstance(command, typer.Typer):
        app.add_typer(command, name=name)
    else:
        takes_negative_numbers = name == "set"
        app.command(name, context_settings={"ignore_unknown_options": takes_negative_numbers})(command)


def _only_listed() -> None:
    raise AssertionError("A command that was not loaded cannot be the one that was asked for.")


def build_app(loaded: Container[str]) -> typer.Typer:
    """Build the command line. The commands in `loaded` can run; the others are there to be listed and suggested."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(_start)
    for name, command in COMMANDS.items():
        if name in loaded:
            _add_command(app, name)
        else:
            app.command(name, short_help=command.summary, hidden=name == "open")(_only_listed)
    return app
