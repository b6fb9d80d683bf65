"""The command that shows each expert beside the others."""

from onemb_desktop.cli import export_shown, output
from onemb_desktop.cli.arguments import Export, Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.operations.json_data.team import quality_json
from onemb_desktop.operations.team.expert_quality import team_quality
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.team.expert_quality import quality_headline, quality_tables


def experts(project: ProjectPath, json: Json = False, export: Export = None) -> None:
    """Each expert's agreement with the others, yes-rate and time per response."""
    with open_project(project, writing=False) as opened:
        quality = team_quality(opened)
    notice = stand_in_notice(quality.stand_ins)
    headline = quality_headline(quality)
    tables = quality_tables(quality)
    output.warn(notice)
    export_shown.save_shown(tables, export, None, (notice, headline.basis))
    if json:
        output.as_json(quality_json(quality))
    else:
        output.headline(headline)
        output.tables(*tables)
