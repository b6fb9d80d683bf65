"""The command that counts what a project holds."""

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import mention_other_copy, open_project
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.operations.json_data.project import status_json
from onemb_desktop.operations.json_data.team import brief_json, progress_json
from onemb_desktop.operations.project.status import status as project_status
from onemb_desktop.operations.project.unsafe_places import location_warning
from onemb_desktop.operations.team import open_packet
from onemb_desktop.operations.team.outstanding import team_work
from onemb_desktop.operations.team.packet_copies import brief_of
from onemb_desktop.summaries.project.status import contents, next_step, raters_table


def _describe_progress(brief: Brief, progress: open_packet.PacketProgress) -> str:
    sentences = []
    if brief.marks:
        sentences.append(f"Responses finished: {progress.finished:,} of {progress.responses:,}.")
    if brief.hours:
        sentences.append(f"Tasks estimated: {progress.estimated:,} of {progress.tasks:,}.")
    if brief.due:
        sentences.append(f"Due {brief.due}.")
    if progress.unreturned:
        sentences.append("`onemb return` saves the work that is in no return yet.")
    return " ".join(sentences)


def status(project: ProjectPath, json: Json = False) -> None:
    """Count what a project holds."""
    mention_other_copy(project)
    with open_project(project, writing=False) as opened:
        counts = project_status(opened)
        team = team_work(opened)
        output.warn(location_warning(opened))
        brief = brief_of(opened)  # only a packet has one
        progress = open_packet.progress(opened) if brief else None
    if json:
        data = status_json(counts)
        if brief and progress:
            data["packet"] = {**brief_json(brief), **progress_json(progress)}
        output.as_json(data)
        return
    if brief and progress:
        output.say(f"{opened.name}: a packet for {brief.expert}, from {brief.project}.")
        output.say(_describe_progress(brief, progress))
    else:
        output.say(f"{opened.name}: {contents(counts)}. {next_step(counts, team).sentence}")
    output.tables(raters_table(counts))
