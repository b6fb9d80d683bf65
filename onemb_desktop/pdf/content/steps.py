"""What was done in this project, in plain steps. A step that was not taken is not named."""

from collections.abc import Iterator

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.fitness.uses import Use
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.value.task_values import ValueSource
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.pdf.content.report_content import ReportContent
from onemb_desktop.summaries.agreement.reasons.why import write_bar
from onemb_desktop.summaries.parts.numerals import plain
from onemb_desktop.summaries.value import valuation as value_summary
from onemb_desktop.summaries.value.projection import has_projected_total
from onemb_desktop.summaries.value.sources import parts_from


def audit_steps(content: ReportContent, agreement: Agreement, judge: JudgeAudit) -> Iterator[str]:
    evidence = content.inputs.evidence
    yield tr(
        "The report covers {tasks} and {responses}. Each task has a rubric, which is a list of criteria.",
        tasks=trn("{n} task", "{n} tasks", len(evidence.tasks)),
        responses=trn("{n} response", "{n} responses", len(evidence.responses.keys)),
    )
    sample = agreement.sample
    if sample.drawn and not sample.declared:
        yield tr(
            "{drawn:,} of {frame:,} responses were drawn at random, each with the same chance.",
            drawn=sample.drawn,
            frame=sample.frame,
        )
    yield tr(
        "The judge is held only to answers that were given before the expert saw its verdict. Marks that were made"
        " outside onemb are taken to be so, unless their file said otherwise."
    )
    if agreement.experts.split:
        yield tr("Where experts differ, their majority counts. Where they are evenly split, the mark is left out.")
    if agreement.basis.rulings:
        yield trn(
            "{n} difference was settled by a ruling, which counts in place of the experts' answers.",
            "{n} differences were settled by rulings, which count in place of the experts' answers.",
            agreement.basis.rulings,
        )
    if judge.held_out_tasks:
        yield tr(
            "The judge was tuned on some tasks ({n:,}), and is measured on the others alone.", n=judge.held_out_tasks
        )
    if judge.looks:
        yield tr("The sample was marked in five batches, and the finding for marking was looked at after each.")
    yield tr("To mark criteria, the judge's κ must be shown to reach {bar}.", bar=write_bar(agreement.bar))
    if Use.SCORES in judge.uses:
        yield tr(
            "To report scores, it must be shown to come within {points} points of the experts. To pass or fail"
            " responses, its κ on those decisions must reach the bar too; a response passes at {mark}%.",
            points=plain(100 * agreement.allowance),
            mark=plain(100 * evidence.settings.pass_mark),
        )
    if Use.RANKING in judge.uses:
        yield tr("To rank models, the experts' marks must confirm every clear lead that it shows between two models.")
    yield tr("“Not settled” means that there are too few marks to say either way. It is neither a pass nor a failure.")


def evaluation_steps(content: ReportContent, scores: Scores) -> Iterator[str]:
    if scores.basis.is_judge:
        yield tr(
            "A language model, {judge}, checked each response against its task's criteria.", judge=scores.basis.rater
        )
    else:
        yield tr("Experts checked each response against its task's criteria.")
    if (content.inputs.evidence.criteria.weight < 0).any():
        yield tr(
            "A response earns the points of the criteria that it meets, and loses those of the faults that it has."
        )
    else:
        yield tr("A response earns the points of the criteria that it meets.")
    yield tr("The brackets give the range in which a model's true figure probably lies, on more tasks like these.")
    if len(scores.contenders) > 1:
        yield tr("One model is called ahead of another only where their gap, task by task, is too large to be chance.")


def valuation_steps(valuation: Valuation) -> Iterator[str]:
    if parts_from(valuation, ValueSource.EXPERTS):
        yield tr(
            "An expert's estimate is the hours that a senior professional would take, from scratch and without AI. A"
            " task's value is its hours times an hourly rate."
        )
    if any(task.expert_count > 1 for task in valuation.tasks):
        yield tr("Where several experts estimated a task, its hours are their mean.")
    if parts_from(valuation, ValueSource.SUGGESTION):
        yield tr(
            "For some tasks onemb suggested the middle hours of the estimated tasks with the most similar wording, and"
            " a person accepted that."
        )
    if parts_from(valuation, ValueSource.GIVEN):
        yield tr("A value that was given directly is taken as it was entered.")
    if has_projected_total(valuation.projection):
        yield tr(
            "For the total from a sample, tasks were drawn at random within each domain and subset. Their mean hours"
            " were applied to every task there, at its own rate."
        )
    if len(valuation.totals) > 1 and not valuation.converted:
        yield tr("Currencies are never added.")
    yield value_summary.what_value_means()
