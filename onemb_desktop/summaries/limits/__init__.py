"""What limits a report's findings. None that applies can be left out."""

from collections.abc import Iterator

import numpy as np

from onemb_desktop.analysis.agreement import Agreement
from onemb_desktop.analysis.findings import Findings
from onemb_desktop.analysis.grid import StandIns
from onemb_desktop.analysis.scores import Scores
from onemb_desktop.analysis.value import Valuation
from onemb_desktop.domain.errors import quoted, some
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.grounds import Grounds
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.settings import ValueBasis
from onemb_desktop.domain.terms import Answer, Caveat, MarkKind, RaterKind
from onemb_desktop.summaries.front_page import leads, shown_earnings
from onemb_desktop.summaries.sources import caveat, stand_in_notice
from onemb_desktop.summaries.value import lead as value_lead

Limits = Iterator[tuple[str, object, str]]
"""Each limit's key, whether it applies, and its words."""
_FEW_TASKS = 20


def _counted(*cases: tuple[str, int]) -> str:
    return tr(" or ").join(f"{words} ({n:,})" for words, n in cases if n)


def _of_marks(evidence: Evidence, *, uses_judges: bool) -> Limits:
    marks = evidence.marks
    experts = [n for n, rater in enumerate(evidence.raters) if rater.kind is RaterKind.EXPERT]
    given = np.isin(marks.rater, experts) & (marks.answer <= Answer.YES)
    seen = given & (marks.answer != marks.blind_answer)
    n, rulings = (int((seen & (marks.kind == kind)).sum()) for kind in MarkKind)
    made = _counted((tr("marks"), n), (tr("rulings"), rulings))
    yield (
        "not-blind",
        made,
        tr(
            "Not blind, having been made after seeing a verdict or a colleague's mark: {counts}. Scores use them,"
            " and the agreement figures do not.",
            counts=made,
        ),
    )
    for one in evidence.caveats:
        yield one.value, uses_judges or one is not Caveat.JUDGE_SAW_MARKS, caveat(one)


def _of_audit(result: Agreement) -> Limits:
    sample = result.sample
    if not (judge := next((one for one in result.judges if one.n), None)):
        return
    lacking = _counted(
        (tr("the experts were tied or unsure"), judge.ties + judge.unsure),
        (tr("it gave no verdict"), judge.unscored + judge.unjudged),
    )
    yield (
        "audit-missing",
        lacking,
        tr(
            "{judge} is measured on {n:,} marks. Left out are those where {counts}.",
            judge=judge.judge,
            n=judge.n,
            counts=lacking,
        ),
    )
    yield "small-sample", judge.warnings, tr("A small sample: {warnings}", warnings=" ".join(judge.warnings))
    yield (
        "one-expert",
        not result.experts.n,
        tr("No criterion was marked by two experts, so nothing shows how far experts agree."),
    )
    yield (
        "unfinished",
        result.provisional,
        tr(
            "The sample is unfinished, with {done:,} of {all:,} responses marked. Stopping at a good look flatters a"
            " judge.",
            done=sample.finished,
            all=sample.drawn,
        ),
    )
    yield (
        "declared",
        sample.declared,
        tr("No sample was drawn here. The lead has declared that the marked responses are a random sample."),
    )
    yield (
        "not-random",
        judge.unmarked and not (sample.drawn or sample.declared),
        tr("The experts marked only some of what the judge did, and no random draw chose which."),
    )
    yield (
        "beyond-sample",
        judge.unmarked and sample.drawn and result.marked_undrawn and not sample.declared,
        tr(
            "The agreement figures also use marked responses that the random draw did not choose: {n:,}.",
            n=result.marked_undrawn,
        ),
    )
    yield (
        "extended",
        sample.extended,
        tr("The sample was extended after its first draw, perhaps after a look at the result."),
    )
    yield (
        "redrawn",
        sample.discarded,
        tr(
            "Samples drawn before this one and discarded: {n}. Redrawing after a look can flatter a figure.",
            n=sample.discarded,
        ),
    )
    yield (
        "judges-tried",
        result.judges_tried > 1,
        tr("Judges tried: {n}. The best of several tends to look better than it is.", n=result.judges_tried),
    )


def _of_scores(result: Scores) -> Limits:
    if not (models := [one for one in result.models if one.possible_score]):
        return
    incomplete, unmarked = (sum(getattr(one, name) for one in result.models) for name in ("incomplete", "unmarked"))
    lacking = _counted((tr("incomplete"), incomplete), (tr("unmarked"), unmarked))
    yield "scores-missing", lacking, tr("The scores leave out responses that are {counts}.", counts=lacking)
    fewest = min(one.tasks for one in models)
    yield (
        "few-tasks",
        fewest < _FEW_TASKS,
        tr("A small sample: the fewest tasks behind a model's score is {n}.", n=fewest),
    )
    yield (
        "different-tasks",
        not result.same_tasks,
        tr("The models have scores on different tasks; they share {n:,}.", n=result.common_tasks),
    )
    yield (
        "cut-off",
        result.cut_off,
        tr("Responses that were cut off or refused are scored as they stand: {n:,}.", n=result.cut_off),
    )


def _of_value(result: Valuation) -> Limits:
    if not result.totals:
        return
    cautions = value_lead(result).cautions
    yield "wages", cautions, " ".join(cautions)
    yield "unvalued", result.unvalued, tr("Tasks with no value, which are in no total: {n:,}.", n=result.unvalued)
    estimated = [task for task in result.tasks if task.counts and task.basis is ValueBasis.ESTIMATE]
    suggested = sum(task.estimates[0].suggested for task in estimated)
    single, apart = (
        sum(len(task.estimates) == 1 for task in estimated) - suggested,
        sum(task.far_apart for task in estimated),
    )
    thin = _counted(
        (tr("one estimate"), single), (tr("estimates far apart"), apart), (tr("an accepted suggestion"), suggested)
    )
    yield (
        "thin-estimates",
        thin,
        tr("Of {n:,} tasks valued from hours, some rest on {counts}.", n=len(estimated), counts=thin),
    )


def _of_earnings(result: Valuation) -> Limits:
    valued = sum(task.counts for task in result.tasks)
    lacking = _counted(
        (tr("a task that is undecided"), sum(any(one.undecided.values()) for one in result.models)),
        (tr("a valued task that is not assessed"), sum(sum(one.valued.values()) < valued for one in result.models)),
    )
    yield "earnings-missing", lacking, tr("Earnings may be understated for the models with {counts}.", counts=lacking)


def _of_choices(grounds: Grounds) -> Limits:
    options, evidence = grounds.options, grounds.evidence
    yield (
        "scope",
        options.narrowed,
        tr(
            "A narrowed scope ({names}): {tasks:,} of the project's {all_tasks:,} tasks, and {responses:,} of its"
            " {all_responses:,} responses.",
            names=some([*options.domains, *options.subsets, *options.models], 8),
            tasks=len(evidence.tasks),
            all_tasks=grounds.project_tasks,
            responses=len(evidence.responses.keys),
            all_responses=grounds.project_responses,
        ),
    )
    excluded = [task.excluded_because for task in evidence.tasks if task.excluded_because is not None]
    yield (
        "excluded",
        excluded,
        tr(
            "Tasks excluded from scores and value: {n:,}, because {reasons}.",
            n=len(excluded),
            reasons=some([quoted(reason) for reason in dict.fromkeys(excluded)], 3),
        ),
    )
    gone = grounds.withdrawals
    yield (
        "withdrawn",
        gone,
        tr(
            "Imports and returns withdrawn: {n:,}, with {marks:,} marks, because {reasons}.",
            n=len(gone),
            marks=sum(one.marks for one in gone),
            reasons=some([quoted(reason) for reason in dict.fromkeys(one.reason for one in gone)], 3),
        ),
    )
    for name, title in (("kappa_bar", tr("Bar for κ")), ("pass_mark", tr("Pass mark")), ("epsilon", tr("Allowance ε"))):
        if steps := [one for one in grounds.changes if one.name == name]:
            values = [steps[0].old, *(one.new for one in steps[-4:])]
            yield (
                f"changed-{name}",
                True,
                tr(
                    "{setting}: changed after marking had begun ({values}).",
                    setting=title,
                    values=tr(", then ").join(values),
                ),
            )


def stand_ins(found: Findings) -> str:
    study = found.study
    parts = found.agreement, study and study.scores, study and study.rankings, found.value
    marks = sum((part.stand_ins for part in parts if part), StandIns())
    estimates = found.value.stand_in_estimates if found.value else study.stand_in_estimates if study else 0
    return stand_in_notice(marks, estimates)


def _uses_judges(grounds: Grounds, found: Findings) -> bool:
    study, earned = found.study, shown_earnings(grounds, found)
    ranked = study and study.rankings and any(one.rater for one in study.rankings.raters)
    return bool(
        found.agreement or ranked or (study and study.scores.basis.is_judge) or (earned and earned.basis.is_judge)
    )


def limits(grounds: Grounds, found: Findings) -> dict[str, str]:
    notice = stand_ins(found)
    every = [("stand-ins", notice, notice), *_of_marks(grounds.evidence, uses_judges=_uses_judges(grounds, found))]
    every += _of_audit(found.agreement) if found.agreement else ()
    every += _of_scores(found.study.scores) if found.study else ()
    every += _of_value(found.value) if found.value else ()
    every += _of_earnings(earned) if (earned := shown_earnings(grounds, found)) else ()
    return {key: words for key, applies, words in (*every, *_of_choices(grounds)) if applies}


def statements(grounds: Grounds, found: Findings) -> dict[str, str]:
    """The sentences that page one must hold: each finding, and each limit."""
    return {f"finding-{kind}": lead.finding for kind, lead in leads(grounds, found).items()} | limits(grounds, found)
