"""How each judge was set up, for the report."""

import hashlib
from collections.abc import Sequence

from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, Mode, PanelConfig
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Cell, Column, Table


def _of_model(config: JudgeConfig) -> dict[str, object]:
    model = config.model
    where = tr("on the lead's computer") if model.endpoint.is_local else model.endpoint.host
    modes = {
        Mode.CRITERION: tr("One call for each criterion"),
        Mode.RUBRIC: tr("One call for the whole rubric"),
        Mode.TREE: tr("One call for each leaf of the tree"),
    }
    efforts = [model.effort, *(f"{name}: {effort}" for name, effort in config.efforts.items())]
    return {
        tr("Model"): f"{model.name} ({where})",
        tr("Calls"): modes[config.mode],
        tr("Longest reply, in tokens"): f"{model.max_tokens:,}",
        tr("Temperature"): model.temperature,
        tr("Reasoning effort"): "; ".join(filter(None, efforts)),
        tr("Guidance"): config.guidance,
        tr("Examples"): len(config.examples) or None,
        tr("Prompt"): config.template,
        tr("SHA-256 of the prompt"): hashlib.sha256(config.template.encode()).hexdigest(),
    }


def configurations(judges: Sequence[Judge]) -> list[Table]:
    names, tables = {judge.id: judge.name for judge in judges}, []
    for judge in judges:
        if isinstance(config := judge.config, PanelConfig):
            said: dict[str, object] = {
                tr("Members"): tr(", ").join(names[one] for one in config.members),
                tr("Arbiter"): config.arbiter and names[config.arbiter],
            }
        else:
            said = _of_model(config) if config else {}
        rows = tuple((Cell(title), Cell(str(value))) for title, value in said.items() if value not in (None, ""))
        imported = tr("Its verdicts were imported, so its model and prompt are not known here.")
        tables.append(Table(judge.name, (Column(tr("Setting")), Column(tr("Value"))), rows, imported))
    return tables
