"""The figures that a report carries: the numbers and verdicts in the commands' JSON, without its texts and inputs."""

from decimal import Decimal
from enum import StrEnum
from typing import Any

import numpy as np

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.report.figures import ReportFigures
from onemb_desktop.analysis.scores.analyses import Study
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.operations.json_data.agreement import agreement_json
from onemb_desktop.operations.json_data.plain import Data, plain_value
from onemb_desktop.operations.json_data.scores import analyses_json, scores_json
from onemb_desktop.operations.json_data.value.valuation import unrounded, valuation_json

_NAMING_KEYS = ("judge", "model", "task", "condition")


def figures_json(figures: ReportFigures) -> Data:
    topics = {
        "agreement": _agreement_data(figures.agreement) if figures.agreement else None,
        "study": _study_data(figures.study) if figures.study else None,
        "value": _valuation_data(figures.valuation) if figures.valuation else None,
    }
    return _figures_in_dict(topics) or {}


def _agreement_data(agreement: Agreement) -> Data:
    data = agreement_json(agreement)
    for criterion in data["most_split"]:
        del criterion["index"]
    for judge in data["judges"]:
        for criterion in judge["most_missed"]:
            del criterion["index"]
    return data


def _study_data(study: Study) -> Data:
    return {"scores": scores_json(study.scores), "stand_in_estimates": study.stand_in_estimates, **analyses_json(study)}


def _valuation_data(valuation: Valuation) -> Data:
    data = valuation_json(valuation, unrounded)
    del data["settings"]
    del data["exchange"]
    for task in data["tasks"]:
        del task["estimates"]
        del task["rate"]
    return data


def _figures_in(value: object) -> Any:
    """Return the numbers and verdicts in a value, or None where it has none."""
    if isinstance(value, StrEnum):
        return value.value
    if isinstance(value, str):
        return None
    if isinstance(value, Decimal | float):
        return float(f"{value:.12g}")
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, dict):
        return _figures_in_dict(value)
    if isinstance(value, list | tuple) and not hasattr(value, "_fields"):
        return _figures_in_list(list(value))
    return plain_value(value)


def _figures_in_dict(data: Data) -> Data | None:
    figures = {str(key): _figures_in(value) for key, value in data.items()}
    defined = {key: figure for key, figure in figures.items() if figure is not None}
    return defined or None


def _figures_in_list(rows: list[Any]) -> Data | list[Any] | None:
    """Key the rows by name where each has one of its own, so that their order is free."""
    by_name = {_name_of(row): row for row in rows}
    if "" not in by_name and len(by_name) == len(rows):
        return _figures_in_dict(by_name)
    figures = [_figures_in(row) for row in rows]
    return figures if any(figure is not None for figure in figures) else None


def _name_of(row: object) -> str:
    if not isinstance(row, dict):
        return ""
    return " / ".join(row[key] for key in _NAMING_KEYS if row.get(key))
