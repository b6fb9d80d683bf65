"""The workbook of results: the scores of models and responses, and the values of tasks."""

from collections.abc import Sequence

from onemb_desktop.analysis.agreement.audit import check_scoring_judge
from onemb_desktop.analysis.report.anonymity import anonymise
from onemb_desktop.analysis.report.scope import narrow_to_lite
from onemb_desktop.analysis.scores.leaderboard import Scores, score_models
from onemb_desktop.analysis.value.earnings import Earnings
from onemb_desktop.analysis.value.valuation import compute_valuation
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.formats.containers.sheet_writing import OutputSheet, Value
from onemb_desktop.operations.value.valuation import value_sheets
from onemb_desktop.operations.whose_marks import default_rater
from onemb_desktop.summaries.agreement.unfit import USES_OF_SCORES, unfit_notes
from onemb_desktop.summaries.parts.whose_marks import describe_basis, stand_in_notice
from onemb_desktop.summaries.scores.lite import only_lite
from onemb_desktop.summaries.value.sources import source_notes

_PASSES_WORDS = {True: "yes", False: "no", None: None}


def _models_sheet(scores: Scores) -> OutputSheet:
    header = (
        "model", "condition",
        "score", "score_low", "score_high",
        "pass_rate", "pass_rate_low", "pass_rate_high",
        "tasks", "complete", "incomplete", "unmarked",
    )  # fmt: skip
    rows: list[list[Value]] = [
        [
            model.model, model.condition,
            model.score.value, model.score.low, model.score.high,
            model.pass_rate.value, model.pass_rate.low, model.pass_rate.high,
            model.tasks, model.complete, model.incomplete, model.unmarked,
        ]
        for model in scores.models
    ]  # fmt: skip
    return OutputSheet("models", header, rows)


def _responses_sheet(evidence: Evidence, scores: Scores) -> OutputSheet:
    header = (
        "task", "model", "condition", "sample",
        "score", "lowest", "highest", "passes", "criteria_unanswered",
        "domain", "subset", "excluded_because",
    )  # fmt: skip
    task_by_key = {task.key: task for task in evidence.tasks}
    rows: list[list[Value]] = []
    for response in scores.responses:
        task = task_by_key[response.task]
        row: list[Value] = [
            response.task, response.model, response.condition, response.sample,
            response.score, response.lowest, response.highest, _PASSES_WORDS[response.passes], response.unknown,
            task.domain, task.subset, task.excluded_because,
        ]  # fmt: skip
        rows.append(row)
    return OutputSheet("responses", header, rows)


def _earnings_sheet(models: Sequence[Earnings]) -> OutputSheet:
    header = ("model", "condition", "currency", "earned", "assessed", "undecided", "tasks")
    rows: list[list[Value]] = []
    for model in models:
        for currency, assessed in model.assessed.items():
            earned = model.earned[currency]
            undecided = model.undecided[currency]
            rows.append([model.model, model.condition, currency, earned, assessed, undecided, model.valued[currency]])
    return OutputSheet("earnings", header, rows)


def _about_sheet(scores: Scores, stand_in_estimates: int, further_notes: Sequence[str]) -> OutputSheet:
    notes = (
        stand_in_notice(scores.stand_ins, stand_in_estimates),
        describe_basis(scores.basis),
        *further_notes,
        tr("Shares run from 0 to 1, and intervals are 95%. An empty cell is unknown, and never zero."),
        tr("A response passes at {mark}%.", mark=f"{100 * scores.pass_mark:g}"),
    )
    return OutputSheet("about", ("note",), [[note] for note in notes if note])


def _choose_rater(evidence: Evidence, typed: str | None) -> str | None:
    """Return the rater's name as the project spells it, or the default if none was given."""
    if typed is None:
        return default_rater(evidence)
    return evidence.raters[evidence.rater_named(typed)].name


def results_sheets(
    evidence: Evidence, rater: str | None, pseudonyms: Pseudonyms, *, lite: bool = False
) -> list[OutputSheet]:
    """Lay out the results by `rater`, or else by the marks that Scores shows first. With `lite`, of that subset."""
    rater = _choose_rater(evidence, rater)
    if pseudonyms:
        evidence = anonymise(evidence, pseudonyms)
        if rater:
            rater = pseudonyms.name(rater)
    notes = list(unfit_notes(check_scoring_judge(evidence, rater) if rater else None, USES_OF_SCORES))
    if lite:
        evidence = narrow_to_lite(evidence)
        notes.append(only_lite(len(evidence.tasks)))
    scores = score_models(evidence, rater)
    valuation = compute_valuation(evidence, rater)
    notes += source_notes(valuation)
    return [
        _models_sheet(scores),
        _responses_sheet(evidence, scores),
        *value_sheets(valuation),
        _earnings_sheet(valuation.models),
        _about_sheet(scores, valuation.stand_in_estimates, notes),
    ]
