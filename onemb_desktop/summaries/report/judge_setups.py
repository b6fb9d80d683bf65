"""How each judge was set up, for the report."""

import hashlib
from collections.abc import Sequence

from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, Mode, PanelConfig
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Cell, Column, Table


def setup_tables(judges: Sequence[Judge]) -> list[Table]:
    """Return a table of settings for each judge. A panel's members must be among `judges`."""
    columns = (Column(tr("Setting")), Column(tr("Value")))
    if_imported = tr("Its verdicts were imported, so its model and prompt are not known here.")
    tables = []
    for judge in judges:
        settings: dict[str, object] = {}
        if isinstance(judge.config, PanelConfig):
            settings = _panel_settings(judge.config, judges)
        elif judge.config:
            settings = _model_settings(judge.config)
        rows = tuple((Cell(title), Cell(str(value))) for title, value in settings.items() if value not in (None, ""))
        tables.append(Table(judge.name, columns, rows, empty=if_imported))
    return tables


def _panel_settings(config: PanelConfig, judges: Sequence[Judge]) -> dict[str, object]:
    name_by_id = {judge.id: judge.name for judge in judges}
    return {
        tr("Members"): tr(", ").join(name_by_id[member] for member in config.members),
        tr("Arbiter"): name_by_id[config.arbiter] if config.arbiter else None,
    }


def _model_settings(config: JudgeConfig) -> dict[str, object]:
    model = config.model
    location = tr("on the lead's computer") if model.endpoint.is_local else model.endpoint.host
    mode_names = {
        Mode.CRITERION: tr("One call for each criterion"),
        Mode.RUBRIC: tr("One call for the whole rubric"),
        Mode.TREE: tr("One call for each leaf of the tree"),
    }
    efforts = [model.effort] if model.effort else []
    efforts += [f"{name}: {effort}" for name, effort in config.efforts.items()]
    return {
        tr("Model"): f"{model.name} ({location})",
        tr("Calls"): mode_names[config.mode],
        tr("Longest reply, in tokens"): f"{model.max_tokens:,}",
        tr("Temperature"): model.temperature,
        tr("Reasoning effort"): "; ".join(efforts),
        tr("Guidance"): config.guidance,
        tr("Examples"): len(config.examples) or None,
        tr("Prompt"): config.template,
        tr("SHA-256 of the prompt"): hashlib.sha256(config.template.encode()).hexdigest(),
    }
