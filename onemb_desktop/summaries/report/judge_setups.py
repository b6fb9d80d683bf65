"""How each judge was set up, for the report."""

from collections.abc import Sequence

from onemb_desktop.domain.judging.judges import Mode
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.page_texts import JudgeSetup, ModelSetup
from onemb_desktop.summaries.parts.tables import Cell, Column, Table


def setup_tables(setups: Sequence[JudgeSetup]) -> list[Table]:
    """Return a table of settings for each judge. A prompt that several share is printed once."""
    columns = (Column(tr("Setting")), Column(tr("As set")))
    if_imported = tr("Its verdicts were imported, so its model and prompt are not known here.")
    first_with_template: dict[str, str] = {}
    tables = []
    for setup in setups:
        settings: dict[str, object] = {tr("Members"): tr(", ").join(setup.members), tr("Arbiter"): setup.arbiter}
        if setup.model:
            first = first_with_template.setdefault(setup.model.template, setup.name)
            prompt = setup.model.template if first == setup.name else tr("The same as for {judge}", judge=first)
            settings = _model_settings(setup.model, prompt)
        rows = tuple((Cell(title), Cell(str(value))) for title, value in settings.items() if value not in (None, ""))
        tables.append(Table(setup.name, columns, rows, empty=if_imported))
    return tables


def _model_settings(setup: ModelSetup, prompt: str) -> dict[str, object]:
    location = setup.host or tr("on the lead's computer")
    mode_names = {
        Mode.CRITERION: tr("One call for each criterion"),
        Mode.RUBRIC: tr("One call for the whole rubric"),
        Mode.TREE: tr("One call for each leaf of the tree"),
    }
    return {
        tr("Model"): f"{setup.model} ({location})",
        tr("Calls"): mode_names[setup.mode],
        tr("Longest reply, in tokens"): f"{setup.max_tokens:,}",
        tr("Temperature"): setup.temperature,
        tr("Reasoning effort"): "; ".join(setup.efforts),
        tr("Pictures"): tr("It is sent pictures and scanned pages") if setup.sees_pictures else None,
        tr("Guidance"): setup.guidance,
        tr("Examples"): setup.examples or None,
        tr("Prompt"): prompt,
        tr("SHA-256 of all it is sent"): setup.digest,
    }
