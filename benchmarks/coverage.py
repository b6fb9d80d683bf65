"""How often intervals and findings are right, in simulation: python benchmarks/coverage.py [AUDITS [PART]...]

The parts are intervals, which is here, and uneven, stopping and uses, which are in `findings.py`.

Errors cluster by task, the judge favours one model, and in some cases one answer is rare. Each case is run on yes and no
and on 1 to 5. The truth is each figure on 20,000 tasks of the same kind.
"""

import sys
from collections import defaultdict
from dataclasses import replace
from decimal import Decimal
from multiprocessing import Pool

import findings
import numpy as np
from scipy.special import expit

from onemb_desktop.analysis.agreement.audit import audit
from onemb_desktop.analysis.agreement.finding import Finding
from onemb_desktop.domain.evidence import (
    Criteria,
    Draw,
    Evidence,
    Marks,
    RaterFacts,
    Responses,
    TaskFacts,
    number_scales,
)
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.scales.notation import read_scale, write_scale
from onemb_desktop.domain.scales.scale import YES_NO
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.domain.value.money import Money

WEIGHTS = np.array([8, 6, 5, 5, 4, 3, 3, 2, 2, 2, -6, -3], float)
MODELS = 3
RATERS = (*(RaterFacts(f"e{n}", RaterKind.EXPERT) for n in range(3)), *(RaterFacts(n, RaterKind.JUDGE) for n in "AB"))
ONE_TO_FIVE = read_scale("1-5")
CASES = [
    (tasks, lean, scale) for scale in (YES_NO, ONE_TO_FIVE) for lean in (0.8, 3.2) for tasks in (5, 10, 20, 30, 80)
]
"""Tasks that experts mark, how far answers lean to the top, and the scale. The judges mark three times as many."""


def yes_or_no(dice, leaning):
    """Each rater's answers: the truth, turned round more often on a hard task."""
    truth = dice.random(leaning.shape) < expit(leaning)
    hardness = dice.normal(0, 0.9, (len(leaning), 1, 1))
    answers = [truth ^ (dice.random(truth.shape) < expit(base + hardness)) for base in (-3.4, -3.4, -3.4, -2.8, -2.3)]
    answers[3][:, 2] |= dice.random(truth[:, 2].shape) < 0.12
    return answers


def one_to_five(dice, leaning):
    """Each rater's levels: the truth, seen through more noise on a hard task, and by a judge with a mood for each."""
    truth = 2 + 0.6 * leaning + dice.normal(0, 0.7, leaning.shape)
    hardness = dice.lognormal(0, 0.35, (len(leaning), 1, 1))
    seen = [truth + noise * hardness * dice.normal(0, 1, truth.shape) for noise in (0.4, 0.4, 0.4, 0.6, 0.8)]
    seen[3] += dice.normal(0, 0.25, hardness.shape) + np.array([0, 0, 0.3])[:, None]
    return [np.take(ONE_TO_FIVE.answers, np.clip(np.rint(one), 0, 4).astype(int)) for one in seen]


def simulate(dice, marked, lean, scale, times=3):
    tasks, size = marked * times, len(WEIGHTS)
    sign = np.where(WEIGHTS > 0, 1, -1 if lean < 2 else 1)
    quality = (
        lean
        + dice.normal(0, 0.7, (tasks, 1, 1))
        + dice.normal(0, 0.7, (tasks, MODELS, 1))
        + dice.normal(0, 0.7, (tasks, 1, size))
    )
    leaning = sign * (quality + np.array([0.6, 0, -0.6])[:, None])
    answers = yes_or_no(dice, leaning) if scale.is_yes_no else one_to_five(dice, leaning)
    scales, on_scale = number_scales([scale] * tasks * size)
    chosen = np.zeros((tasks, MODELS), bool)
    chosen[:marked] = True
    response, criterion = (
        part.ravel()
        for part in np.broadcast_arrays(
            np.arange(tasks * MODELS).reshape(tasks, MODELS, 1), np.arange(tasks * size).reshape(tasks, 1, size)
        )
    )
    kept = [np.repeat(chosen.ravel(), size) | (rater > 2) for rater in range(5)]
    said = np.concatenate([one.ravel()[at] for one, at in zip(answers, kept, strict=True)]).astype(np.int64)
    none, values = np.zeros(len(said), np.int64), dice.lognormal(8, 0.5, tasks)
    return Evidence(
        Settings(),
        tuple(TaskFacts(str(n), given=Money(Decimal(round(value)), "USD")) for n, value in enumerate(values)),
        Criteria(np.repeat(np.arange(tasks), size), np.full(tasks * size, -1), np.tile(WEIGHTS, tasks), (), (), scales, on_scale),
        Responses(np.repeat(np.arange(tasks), MODELS), tuple(map(ResponseKey, "xyz")) * tasks),
        RATERS,
        Marks(
            *(np.concatenate([column[at] for at in kept]) for column in (response, criterion)),
            np.concatenate([np.full(at.sum(), rater) for rater, at in enumerate(kept)]), none, said, said, none, none,
        ),
        (Draw(np.arange(tasks * MODELS), np.flatnonzero(chosen)),),
    )  # fmt: skip


def figures_on_scale(judge):
    if not judge.scales:
        return {}
    [found] = judge.scales
    return {
        "exact kappa": (found.exact_kappa, found.thin),
        "macro-F1 of levels": (found.macro_f1, found.thin or found.rare_levels),
    }


def figures(evidence):
    """Each interval by name, and whether the product warns about it."""
    found = audit(evidence)
    judge = next(one for one in found.judges if one.judge == "A")
    warned, model, gap = bool(judge.warnings), judge.corrected[2], found.differences[0]
    earned, per_task = model.earned["USD"], 1 / len(evidence.tasks)

    def scaled(figure, by):
        ends = sorted(by * end for end in (figure.low, figure.high)) if figure.low is not None else (None, None)
        return replace(figure, value=figure.value and by * figure.value, low=ends[0], high=ends[1])

    plain = (
        "macro_f1",
        "ac1",
        "precision",
        "recall",
        "specificity",
        "pooled_f1",
        "f1_yes",
        "f1_no",
        "raw_agreement",
    )
    penalties = next(one for one in judge.slices["sign"] if one.name == "penalty")
    return judge, {
        "kappa": (judge.kappa, warned),
        "strict_kappa": (judge.strict_kappa, warned),
        **{name: (getattr(judge.yes_no, name), warned or name in judge.yes_no.doubtful) for name in plain},
        **figures_on_scale(judge),
        "bias": (judge.bias["z"], warned),
        "penalty slice": (penalties.kappa, penalties.thin),
        "score gap": (judge.decisions.score_gap, warned),
        "pass agreement": (judge.decisions.pass_agreement, warned or judge.decisions.few_unlike),
        "difference": (scaled(gap.kappa, 1 if gap.first == "A" else -1), gap.thin),
        "alpha": (found.experts.alpha, found.experts.thin),
        "fleiss": (found.experts.fleiss_kappa, found.experts.thin),
        "experts alone": (model.score.experts, model.score.warning),
        "corrected score": (model.score.corrected, model.score.warning),
        "corrected pass rate": (model.pass_rate.corrected, model.pass_rate.warning),
        "corrected earned": (scaled(earned.corrected, per_task), earned.warning),
    }


def case(job):
    (tasks, lean, scale), audits = job
    truth = {
        name: figure.value
        for name, (figure, _) in figures(simulate(np.random.default_rng(0), 20000, lean, scale, 1))[1].items()
    }
    dice, held, passed = np.random.default_rng(tasks), defaultdict(list), 0
    bar = Settings(kappa_bar=Decimal(f"{truth['kappa'] + 0.05:.4f}"))
    for _ in range(audits):
        judge, found = figures(replace(simulate(dice, tasks, lean, scale), settings=bar))
        passed += judge.finding is Finding.MEETS
        for name, (figure, warned) in found.items():
            if figure.low is not None:
                held[name, bool(warned)].append(figure.low <= truth[name] <= figure.high)
    kind = "mostly top" if lean > 2 else "balanced"
    lines = [f"{tasks} tasks, {write_scale(scale)}, {kind}; a judge 0.05 under the bar passed {passed / audits:.1%}"]
    for warned, title in ((False, "unwarned"), (True, "warned")):
        rows = sorted(
            (np.mean(hits), name) for (name, flag), hits in held.items() if flag is warned and len(hits) >= audits / 5
        )
        lines.append(f"  {title}: " + ", ".join(f"{name} {share:.1%}" for share, name in rows))
    return "\n".join(lines)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1500
    parts = {"intervals": (case, CASES)} | findings.PARTS
    with Pool(2) as pool:
        for part in sys.argv[2:] or parts:
            report_on, cases = parts[part]
            for report in pool.imap(report_on, [(one, count) for one in cases]):
                print(report, flush=True)
