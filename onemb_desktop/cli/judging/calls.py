"""Commands that list calls, and read one."""

from json import loads
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.judging import model_options
from onemb_desktop.cli.opening import open_project
from onemb_desktop.operations.json_data.judging import call_json, call_row_json
from onemb_desktop.operations.judging.calls import (
    CallWithResponse,
    costs_blindness,
    list_calls,
    read_call,
    with_quoted_files_read,
)
from onemb_desktop.operations.judging.judges import judge_named
from onemb_desktop.summaries.documents import describe_omissions
from onemb_desktop.summaries.judging.calls import (
    blindness_warning,
    call_cells,
    call_columns,
    describe_call,
    format_request,
    verdict_lines,
)
from onemb_desktop.summaries.parts.tables import Cell, Column, Table


def calls(
    project: ProjectPath,
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="With none, the calls that collected responses.")
    ] = None,
    json: Json = False,
) -> None:
    """List a judge's calls, without their verdicts."""
    with open_project(project, writing=False) as opened:
        judge = judge_named(opened, name).id if name else None
        rows = list_calls(opened, judge)
    if json:
        return output.as_json({"calls": [call_row_json(row) for row in rows]})
    if not rows:
        return output.say("There are no such calls. A judge's are listed under its name.")
    columns = (Column("Call"), *call_columns())
    cells = tuple((Cell(str(row.id)), *call_cells(row)) for row in rows)
    return output.tables(Table("", columns, cells))


def call(
    project: ProjectPath,
    number: Annotated[int, typer.Argument(metavar="CALL", help="A number from `judge calls`.")],
    as_expert: Annotated[
        str, typer.Option(metavar="NAME", help="Who is reading; that they saw the verdict is recorded.")
    ],
    yes: model_options.Yes = False,
    json: Json = False,
) -> None:
    """Read one call: its request, raw reply, tokens, cost and verdicts."""
    with open_project(project, writing=True) as opened:
        if costs_blindness(opened, as_expert, number):
            output.warn(blindness_warning())
            model_options.confirm(yes, needed=True)
        shown = with_quoted_files_read(read_call(opened, as_expert, number))
    if json:
        quotes_found = [shown.holds_quote_of(call_verdict.verdict) for call_verdict in shown.call.verdicts]
        return output.as_json({**call_json(shown.call), "quotes_found": quotes_found})
    return _print_call(shown)


def _print_call(shown: CallWithResponse) -> None:
    output.say(describe_call(shown.call.row), "bold")
    for call_verdict in shown.call.verdicts:
        lines = verdict_lines(call_verdict, quote_found=shown.holds_quote_of(call_verdict.verdict))
        output.say("\n" + "\n".join(lines))
    if shown.call.left_out:
        output.say(f"\nFiles not sent: {', '.join(shown.call.left_out)}")
    for line in describe_omissions(shown.call.omissions):
        output.say(line)
    output.say("\n" + format_request(loads(shown.call.request)))
    output.say(f"\n── Raw reply ──\n{shown.call.reply or ''}")
