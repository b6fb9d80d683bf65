"""The plain findings that head an audit's pages, and the few tables that a client needs under them."""

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.cases import Case
from onemb_desktop.analysis.agreement.finding import Reservation
from onemb_desktop.analysis.agreement.fitness.uses import Fitness, Use
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.report.page_texts import PassageSource, WorkedExample
from onemb_desktop.summaries.agreement import finding
from onemb_desktop.summaries.agreement.blind_spots import failures
from onemb_desktop.summaries.agreement.judge_comparison import better_judge_cell
from onemb_desktop.summaries.parts.answers import answer_name
from onemb_desktop.summaries.parts.numerals import cell, count, in_a_hundred, per_hundred, percent, whole_percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone
from onemb_desktop.summaries.parts.whose_marks import model_name

_MOST_FAILURES_ON_PAGE_ONE = 3


def marking_finding(judge: JudgeAudit) -> str:
    name = judge.judge
    return {
        Fitness.YES: tr("{judge} marks criteria well enough", judge=name),
        Fitness.QUALIFIED: tr("{judge} marks criteria well enough, with exceptions", judge=name),
        Fitness.NO: tr("{judge} does not mark criteria well enough", judge=name),
        Fitness.UNSETTLED: tr("It is not settled whether {judge} marks criteria well enough", judge=name),
    }[judge.uses[Use.MARKING]]


def disagreements_finding(judge: JudgeAudit) -> str:
    return trn(
        "{judge} and the experts disagree on {n} mark",
        "{judge} and the experts disagree on {n} marks",
        judge.disagreements,
        judge=judge.judge,
    )


def scores_finding(judge: JudgeAudit) -> str:
    name = judge.judge
    fitness = judge.uses[Use.SCORES]
    if fitness is Fitness.YES:
        return tr("Scores by {judge} can be reported as they stand", judge=name)
    if fitness is Fitness.NO:
        return tr("Scores by {judge} cannot be reported as they stand", judge=name)
    return tr("It is not settled whether scores by {judge} can be reported", judge=name)


def _is_surely_ahead(agreement: Agreement, first: str, second: str) -> bool:
    for difference in agreement.differences:
        if {difference.first, difference.second} == {first, second}:
            low, high = difference.kappa.low, difference.kappa.high
            if low is None or high is None:
                return False
            return low > 0 if difference.first == first else high < 0
    return False


def comparison_finding(agreement: Agreement, judge: JudgeAudit) -> str:
    names = [other.judge for other in agreement.judges if other.n]
    if judge.judge in names[:2] and len(names) > 1 and not _is_surely_ahead(agreement, names[0], names[1]):
        return tr("These marks cannot tell {first} from {second}", first=names[0], second=names[1])
    if names[0] == judge.judge:
        return tr("{judge} comes first of the {n} judges compared", judge=judge.judge, n=len(names))
    return tr(
        "{judge} is number {place} of the {n} judges compared, and {best} comes first",
        judge=judge.judge,
        place=names.index(judge.judge) + 1,
        n=len(names),
        best=names[0],
    )


def experts_finding(agreement: Agreement, judge: JudgeAudit) -> str:
    alike = agreement.experts.same_answer
    if alike is None:
        return tr("{judge} is measured against one expert's opinion on each mark", judge=judge.judge)
    return tr(
        "{judge} is measured against experts who agree with each other {n} times in 100",
        judge=judge.judge,
        n=in_a_hundred(alike),
    )


def where_it_fails(judge: JudgeAudit) -> list[tuple[str, str]]:
    """Return page one's account of a judge's failures, each as its subject and a sentence."""
    found = [(failure.subject, failure.sentence) for failure in failures(judge)]
    if len(found) > _MOST_FAILURES_ON_PAGE_ONE + 1:
        more = tr("It fails on {n:,} more criteria or domains.", n=len(found) - _MOST_FAILURES_ON_PAGE_ONE)
        return [*found[:_MOST_FAILURES_ON_PAGE_ONE], ("", more)]
    if found:
        return found
    if not judge.disagreements:
        return [("", tr("It made no error on these marks. It may on other kinds of work."))]
    if Reservation.NOT_ON_PENALTIES in judge.qualifications:
        return [(tr("On faults."), " ".join(reversed(_kinds_of_error(judge))) or tr("It is under the bar there."))]
    sentences = [
        tr("Its errors do not gather on any one criterion or domain."),
        *_kinds_of_error(judge),
        *_missed_level(judge),
    ]
    return [("", " ".join(sentences))]


def _missed_level(judge: JudgeAudit) -> list[str]:
    """Name the level of the most marked scale that the judge matches least, if that is under half the time."""
    if not judge.scales:
        return []
    audit = judge.scales[0]
    matched = {level: row[level] / sum(row) for level, row in enumerate(audit.table) if sum(row)}
    level = min(matched, key=lambda level: matched[level], default=None)
    if level is None or matched[level] >= 0.5:
        return []
    sentence = tr(
        "Where the experts said {level}, it said so too on {n:,} of {all:,}.",
        level=quoted(audit.scale.levels[level].label),
        n=audit.table[level][level],
        all=sum(audit.table[level]),
    )
    return [sentence]


def _kinds_of_error(judge: JudgeAudit) -> list[str]:
    """Count the yes/no errors that raise a score and those that lower it, and the faults that were missed."""
    every = judge.yes_no.confusion
    penalties = judge.yes_no.penalties
    lenient = every.judge_only - penalties.judge_only + penalties.reference_only
    harsh = every.reference_only - penalties.reference_only + penalties.judge_only
    sentences = []
    if lenient or harsh:
        sentences.append(
            tr(
                "Of its wrong yes/no answers, {lenient:,} favoured the response and {harsh:,} went against it.",
                lenient=lenient,
                harsh=harsh,
            )
        )
    if penalties.reference_only:
        sentences.append(
            tr(
                "It missed {missed:,} of the {all:,} faults that the experts found.",
                missed=penalties.reference_only,
                all=penalties.reference_yes,
            )
        )
    return sentences


def answers_table(judge: JudgeAudit) -> Table | None:
    """Count the judge's yes/no answers against the experts', apart for requirements and for faults."""
    every = judge.yes_no.confusion
    faults = judge.yes_no.penalties
    kinds = (
        (
            tr("The response meets the criterion"),
            every.both_yes - faults.both_yes,
            every.reference_only - faults.reference_only,
        ),
        (tr("It does not meet the criterion"), every.both_no - faults.both_no, every.judge_only - faults.judge_only),
        (tr("It has the fault that is asked about"), faults.both_yes, faults.reference_only),
        (tr("It does not have that fault"), faults.both_no, faults.judge_only),
    )
    columns = (
        Column(tr("Where the experts say")),
        Column(tr("Marks"), numeric=True),
        Column(tr("The judge agrees"), numeric=True),
        Column(tr("The judge says the opposite"), numeric=True),
    )
    rows = tuple(
        (
            Cell(said),
            count(right + wrong),
            Cell(f"{right:,}", f"({whole_percent(right / (right + wrong))})"),
            count(wrong),
        )
        for said, right, wrong in kinds
        if right + wrong
    )
    return Table(tr("Its answers beside the experts'"), columns, rows) if rows else None


def mean_scores_table(judge: JudgeAudit) -> Table:
    columns = (
        Column(tr("Model")),
        Column(tr("By the experts"), numeric=True),
        Column(tr("By the judge"), numeric=True),
        Column(tr("Difference, in points"), numeric=True),
    )
    rows = tuple(
        (
            Cell(model_name(*model.entrant)),
            Cell(percent(model.by_experts)),
            Cell(percent(model.by_judge)),
            Cell(per_hundred(model.by_judge - model.by_experts)),
        )
        for model in judge.leads.means
    )
    return Table(tr("Mean score of the responses that both marked"), columns, rows)


def corrected_scores_table(judge: JudgeAudit) -> Table:
    columns = (
        Column(tr("Model")),
        Column(tr("By the judge, on all its responses"), numeric=True),
        Column(tr("Corrected (95% interval)"), numeric=True),
    )
    rows = tuple(
        (
            Cell(model.model, aside="*", reason=f"* {model.score.warning}")
            if model.score.warning
            else Cell(model.model),
            cell(Figure(model.score.judge.value), percent),
            cell(model.score.corrected, percent),
        )
        for model in judge.corrected
        if model.score.corrected.value is not None
    )
    return Table(tr("Corrected score"), columns, rows)


def comparison_table(agreement: Agreement, judge: JudgeAudit) -> Table:
    """Set every judge against the uses, and say how its agreement compares with that of the report's judge."""
    table = finding.judges_table(agreement)
    rows = tuple(
        (*row, _against(agreement, other, judge)) for row, other in zip(table.rows, agreement.judges, strict=True)
    )
    *columns, _ = table.columns
    columns += [Column(tr("Agreement (κ)"), numeric=True), Column(tr("Beside this report's judge"))]
    return Table(tr("What each judge can be used for"), tuple(columns), rows)


def _against(agreement: Agreement, other: JudgeAudit, judge: JudgeAudit) -> Cell:
    if other.judge == judge.judge:
        return Cell(tr("This report's judge"), tone=Tone.ACCENT)
    for difference in agreement.differences:
        if {difference.first, difference.second} == {other.judge, judge.judge}:
            return better_judge_cell(
                difference, lambda winner: tr("Agrees more") if winner == other.judge else tr("Agrees less")
            )
    return Cell(tr("Not compared"), tone=Tone.MUTED)


def example_table(number: int, example: WorkedExample, case: Case, task_name: str) -> Table:
    """Lay out one disagreement as rows that each have a name."""
    sources = {
        PassageSource.EXPERT: tr("(quoted by an expert)"),
        PassageSource.JUDGE: tr("(quoted by the judge)"),
        PassageSource.OPENING: tr("(its opening words)"),
        PassageSource.SEARCH: tr("(found by its words; nobody quoted one)"),
    }
    passage = Cell(f"“{example.passage}”", sources.get(example.source, ""))
    if example.source is PassageSource.NONE:
        passage = Cell(tr("None was quoted, and none shares the criterion's words."), tone=Tone.MUTED)
    reason = Cell(f"“{example.reason}”") if example.reason else Cell(tr("None was recorded."), tone=Tone.MUTED)
    rows = (
        (Cell(tr("Task")), Cell(task_name)),
        (Cell(tr("Fault") if case.penalty else tr("Criterion")), Cell(example.wording)),
        (Cell(tr("Passage")), passage),
        (Cell(tr("The experts")), Cell(answer_name(case.reference, case.scale, penalty=case.penalty))),
        (Cell(tr("The judge")), Cell(answer_name(case.verdict, case.scale, penalty=case.penalty), tone=Tone.BAD)),
        (Cell(tr("The judge's reason")), reason),
    )
    title = tr("Example {n}: a response by {model}", n=number, model=case.model)
    return Table(title, (Column(""), Column("")), rows)
