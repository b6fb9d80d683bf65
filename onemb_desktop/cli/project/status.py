"""The command that counts what a project holds."""

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import mention_other_copy, open_project
from onemb_desktop.operations.json_data.project import status_json
from onemb_desktop.operations.json_data.team import brief_json, progress_json
from onemb_desktop.operations.project import backups
from onemb_desktop.operations.project.status import status as project_status
from onemb_desktop.operations.team import open_packet
from onemb_desktop.operations.team.copies import brief_of
from onemb_desktop.operations.team.outstanding import team_work
from onemb_desktop.summaries.project.status import contents, next_step, raters


def status(project: ProjectPath, json: Json = False) -> None:
    """Count what a project holds."""
    mention_other_copy(project)
    with open_project(project, writing=False) as opened:
        counts, team = project_status(opened), team_work(opened)
        output.warn(backups.warning(opened))
        brief = brief_of(opened)
        done = open_packet.progress(opened) if brief else None
    if json:
        data = status_json(counts)
        if brief and done:
            data["packet"] = {**brief_json(brief), **progress_json(done)}
        return output.as_json(data)
    if brief and done:
        output.say(f"{opened.name}: a packet for {brief.expert}, from {brief.project}.")
        lines = (
            f"Responses finished: {done.finished:,} of {done.responses:,}." * brief.marks,
            f"Tasks estimated: {done.estimated:,} of {done.tasks:,}." * brief.hours,
            f"Due {brief.due}." * bool(brief.due),
            "`onemb return` saves the work that is in no return yet." * done.unreturned,
        )
        output.say(" ".join(filter(None, lines)))
    else:
        output.say(f"{opened.name}: {contents(counts)}. {next_step(counts, team).sentence}")
    return output.tables(raters(counts))
