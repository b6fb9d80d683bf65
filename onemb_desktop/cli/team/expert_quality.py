"""Commands for the experts' quality, and for rulings."""

from onemb_desktop.cli import export_shown, output
from onemb_desktop.cli.arguments import Export, Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.operations.json_data.team import quality_json
from onemb_desktop.operations.team import expert_quality
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.team import expert_quality as told


def experts(project: ProjectPath, json: Json = False, export: Export = None) -> None:
    """Each expert's agreement with the others, yes-rate and time per response."""
    with open_project(project, writing=False) as opened:
        found = expert_quality.experts(opened)
    output.warn(notice := stand_in_notice(found.stand_ins))
    export_shown.save_shown(told.tables(found), export, None, (notice, told.lead(found).basis))
    if json:
        output.as_json(quality_json(found))
    else:
        output.lead(told.lead(found))
        output.tables(*told.tables(found))
