"""The parts of `coverage.py` that test a finding: uneven tasks, stopping early, and each use.

One expert and one judge mark three responses to each task. The judge's errors cluster by task.
"""

import random
from dataclasses import replace
from decimal import Decimal
from functools import cache

import numpy as np
from scipy.special import expit

from onemb_desktop.analysis.agreement.among_experts import Experts
from onemb_desktop.analysis.agreement.audit import audit
from onemb_desktop.analysis.agreement.finding import Finding
from onemb_desktop.analysis.agreement.fitness.looks import take_looks
from onemb_desktop.analysis.agreement.fitness.uses import Fitness, Use
from onemb_desktop.analysis.agreement.measuring.pairing import Pairing
from onemb_desktop.analysis.agreement.measuring.yardstick import Yardstick
from onemb_desktop.analysis.agreement.random_sample import assess_sample, deal_into_batches, draw_across_groups
from onemb_desktop.analysis.agreement.sample_size import GAP_THAT_A_SAMPLE_SETTLES, spread_of_best_judge
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.evidence import Batches, Criteria, Draw, Evidence, Marks, RaterFacts, Responses, TaskFacts
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import RaterKind

MODELS = 3
CRITERIA = 12
DOMAINS = 4
TASKS_FOR_THE_TRUTH = 30_000
GAPS_TO_THE_BAR = (-0.2, -0.1, -0.05, 0, 0.05, 0.1, 0.2)


def answers(dice, tasks, *, criteria=CRITERIA, lean=(0.6, 0, -0.6), extra_yes=(0, 0, 0), collapses=0):
    """Return the truth and the verdicts, by task, model and criterion. On a share of the tasks the judge guesses."""
    shape = (tasks, MODELS, criteria)
    quality = (
        0.6 + np.array(lean)[:, None] + dice.normal(0, 0.7, (tasks, 1, 1)) + dice.normal(0, 0.7, (tasks, MODELS, 1))
    )
    truth = dice.random(shape) < expit(quality + dice.normal(0, 0.7, (tasks, 1, criteria)))
    error_rate = expit(-2.3 + dice.normal(0, 0.7, (tasks, 1, 1)))
    if collapses:
        error_rate = np.where(dice.random((tasks, 1, 1)) < collapses, 0.5, 0.03)
    verdicts = truth ^ (dice.random(shape) < error_rate)
    return truth, verdicts | (dice.random(shape) < np.array(extra_yes)[:, None])


def evidence_of(truth, verdicts, marked=None, **settings):
    """Build the evidence. Every task has the same criteria, and the expert marks the cells of `marked`."""
    tasks, _, size = truth.shape
    task, model, criterion = (part.ravel() for part in np.indices(truth.shape))
    by_expert = np.broadcast_to(True if marked is None else marked, truth.shape).ravel()
    said = np.concatenate([truth.ravel()[by_expert], verdicts.ravel()]).astype(np.int64)
    none = np.zeros(len(said), np.int64)
    response = task * MODELS + model
    criterion = task * size + criterion
    return Evidence(
        Settings(**{name: Decimal(f"{value:.6f}") for name, value in settings.items()}),
        tuple(TaskFacts(str(n), domain=f"d{n % DOMAINS}") for n in range(tasks)),
        Criteria(
            np.repeat(np.arange(tasks), size),
            np.full(tasks * size, -1),
            np.ones(tasks * size),
            shared=list(range(size)) * tasks,
            shared_names=[f"c{n}" for n in range(size)],
        ),
        Responses(np.repeat(np.arange(tasks), MODELS), tuple(map(ResponseKey, "xyz")) * tasks),
        (RaterFacts("expert", RaterKind.EXPERT), RaterFacts("judge", RaterKind.JUDGE)),
        Marks(
            response=np.concatenate([response[by_expert], response]),
            criterion=np.concatenate([criterion[by_expert], criterion]),
            rater=np.repeat([0, 1], [by_expert.sum(), truth.size]),
            kind=none,
            answer=said,
            blind_answer=said,
            provenance=none,
            blind_provenance=none,
        ),
    )


def judge_of(dice, tasks, settings=None, **kind):
    return audit(evidence_of(*answers(dice, tasks, **kind), **(settings or {}))).judges[0]


@cache
def true_judge(**kind):
    return judge_of(np.random.default_rng(0), TASKS_FOR_THE_TRUTH, **kind)


def share_of(hits):
    return f"{np.mean(hits):.1%} of {len(hits)}" if hits else "none"


def uneven_tasks(job):
    """Tasks have from 2 to 80 marked criteria, most of them few; or all alike, with a judge that collapses on some."""
    (tasks, collapses), audits = job
    dice = np.random.default_rng(tasks)
    truth = true_judge(collapses=collapses).kappa.value
    held = {False: [], True: []}
    for _ in range(audits):
        if collapses:
            judge = judge_of(dice, tasks, collapses=collapses)
        else:
            sizes = np.clip(dice.lognormal(2.2, 0.9, (tasks, 1, 1)), 2, 80)
            judge = audit(evidence_of(*answers(dice, tasks, criteria=80), np.arange(80) < sizes)).judges[0]
        if judge.kappa.low is not None:
            held[bool(judge.warnings)].append(judge.kappa.low <= truth <= judge.kappa.high)
    kind = f"a judge that guesses on {collapses:.0%} of them" if collapses else "uneven"
    return f"{tasks} tasks, {kind}: κ covers {share_of(held[False])} unwarned, {share_of(held[True])} warned"


def stopping(job):
    """Draw the suggested number of responses, and hold the looks to bars on either side of the true κ."""
    tasks, audits = job
    dice = np.random.default_rng(tasks)
    drawing_dice = random.Random(tasks)
    truth = true_judge().kappa.value
    spread = spread_of_best_judge(Grid(evidence_of(*answers(dice, 2000))))
    size = min(round(spread.marks_to_settle(GAP_THAT_A_SAMPLE_SETTLES) / CRITERIA), tasks * MODELS)
    frame = list(range(tasks * MODELS))
    outcomes = {gap: [] for gap in GAPS_TO_THE_BAR}
    for _ in range(audits):
        drawn = draw_across_groups(frame, lambda response: response % MODELS, size, drawing_dice)
        batch_of = deal_into_batches(drawn, lambda response: response % MODELS, drawing_dice)
        draw = Draw(np.array(frame), np.array(list(batch_of)), Batches(np.array(list(batch_of.values())), Decimal(0)))
        marked = np.isin(frame, drawn).reshape(tasks, MODELS, 1)
        grid = Grid(replace(evidence_of(*answers(dice, tasks), marked), draws=(draw,)))
        reference = grid.opinion(None, blind=True)
        pairing = Pairing.for_judge(Yardstick.for_finding(grid), reference, judge=1)
        experts = Experts(pairing.yardstick)
        sample = assess_sample(grid, reference)
        for gap, results in outcomes.items():
            last = take_looks(pairing, experts, sample, truth - gap)[-1]
            results.append((1 - last.batch / BATCHES, last.finding is Finding.MEETS))
    lines = [f"{size} of {len(frame)} responses, true κ {truth:.2f}"]
    for gap, results in outcomes.items():
        saved, passed = np.mean(results, axis=0)
        lines.append(f"  {gap:+.2f} from the bar: {saved:.0%} of the marking saved, passes {passed:.1%}")
    return "\n".join(lines)


def uses(job):
    """Put a judge exactly on each use's line, so that any yes is as good as wrong."""
    tasks, audits = job
    dice = np.random.default_rng(tasks)
    fair = true_judge()
    lenient = {"extra_yes": (0.2, 0.2, 0.2)}
    partial = {"lean": (0, 0, 0), "extra_yes": (0.3, 0, 0)}
    cases = {
        Use.MARKING: ({"kappa_bar": fair.kappa.value}, {}),
        Use.RANKING: ({}, partial),
        Use.SCORES: ({"score_allowance": 100 * true_judge(**lenient).decisions.score_gap.value}, lenient),
        Use.PASSING: ({"kappa_bar": fair.decisions.passes.kappa.value}, {}),
    }
    parts = []
    for use, (settings, kind) in cases.items():
        found = [judge_of(dice, tasks, settings, **kind).uses[use] for _ in range(audits)]
        parts.append(f"{use} {np.mean([one in (Fitness.YES, Fitness.QUALIFIED) for one in found]):.1%}")
    for name, bar in (("0.1 over the bar", fair.kappa.value - 0.1), ("at the bar", fair.kappa.value)):
        spots = [bool(judge_of(dice, tasks, {"kappa_bar": bar}).blind_spots) for _ in range(audits)]
        parts.append(f"a blind spot in a fair judge {name} {np.mean(spots):.1%}")
    return f"{tasks} tasks, wrong yeses: " + ", ".join(parts)


PARTS = {
    "uneven": (uneven_tasks, [(20, 0), (50, 0), (80, 0), (150, 0), (20, 0.08), (40, 0.08), (100, 0.08)]),
    "stopping": (stopping, [100, 400]),
    "uses": (uses, [12, 30, 80, 200]),
}
"""The function that reports on one case, and the cases."""
