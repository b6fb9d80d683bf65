"""How often the product's 95% intervals hold the truth, in simulation: python benchmarks/coverage.py [AUDITS]

Errors cluster by task, the judge favours one model, and in some cases one answer is rare. The truth is each figure
on 20,000 tasks of the same kind.
"""

import sys
from collections import defaultdict
from dataclasses import replace
from decimal import Decimal
from multiprocessing import Pool

import numpy as np
from scipy.special import expit

from onemb_desktop.analysis.agreement.audit import audit
from onemb_desktop.analysis.agreement.finding import Finding
from onemb_desktop.domain.evidence import Criteria, Draw, Evidence, Marks, RaterFacts, Responses, TaskFacts
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.domain.value.money import Money

WEIGHTS = np.array([8, 6, 5, 5, 4, 3, 3, 2, 2, 2, -6, -3], float)
MODELS = 3
RATERS = (*(RaterFacts(f"e{n}", RaterKind.EXPERT) for n in range(3)), *(RaterFacts(n, RaterKind.JUDGE) for n in "AB"))
CASES = [(tasks, lean) for lean in (0.8, 3.2) for tasks in (5, 10, 20, 30, 80)]
"""Tasks that experts mark, and how far answers lean to yes. The judges mark three times as many."""


def simulate(dice, marked, lean, times=3):
    tasks, size = marked * times, len(WEIGHTS)
    shape, sign = (tasks, MODELS, size), np.where(WEIGHTS > 0, 1, -1 if lean < 2 else 1)
    quality = (
        lean
        + dice.normal(0, 0.7, (tasks, 1, 1))
        + dice.normal(0, 0.7, (tasks, MODELS, 1))
        + dice.normal(0, 0.7, (tasks, 1, size))
    )
    truth = dice.random(shape) < expit(sign * (quality + np.array([0.6, 0, -0.6])[:, None]))
    hardness = dice.normal(0, 0.9, (tasks, 1, 1))
    answers = [truth ^ (dice.random(shape) < expit(base + hardness)) for base in (-3.4, -3.4, -3.4, -2.8, -2.3)]
    answers[3][:, 2] |= dice.random((tasks, size)) < 0.12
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
        Criteria(np.repeat(np.arange(tasks), size), np.full(tasks * size, -1), np.tile(WEIGHTS, tasks)),
        Responses(np.repeat(np.arange(tasks), MODELS), tuple(map(ResponseKey, "xyz")) * tasks),
        RATERS,
        Marks(
            *(np.concatenate([column[at] for at in kept]) for column in (response, criterion)),
            np.concatenate([np.full(at.sum(), rater) for rater, at in enumerate(kept)]), none, said, said, none, none,
        ),
        (Draw(np.arange(tasks * MODELS), np.flatnonzero(chosen)),),
    )  # fmt: skip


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
        "kappa",
        "strict_kappa",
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
        **{name: (getattr(judge, name), warned or name in judge.doubtful) for name in plain},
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
    (tasks, lean), audits = job
    truth = {
        name: figure.value
        for name, (figure, _) in figures(simulate(np.random.default_rng(0), 20000, lean, 1))[1].items()
    }
    dice, held, passed = np.random.default_rng(tasks), defaultdict(list), 0
    bar = Settings(kappa_bar=Decimal(f"{truth['kappa'] + 0.05:.4f}"))
    for _ in range(audits):
        judge, found = figures(replace(simulate(dice, tasks, lean), settings=bar))
        passed += judge.finding is Finding.MEETS
        for name, (figure, warned) in found.items():
            if figure.low is not None:
                held[name, bool(warned)].append(figure.low <= truth[name] <= figure.high)
    return tasks, lean, passed / audits, {key: (np.mean(hits), len(hits)) for key, hits in held.items()}


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1500
    with Pool(2) as pool:
        for tasks, lean, passed, coverage in pool.imap(case, [(one, count) for one in CASES]):
            print(
                f"\n{tasks} tasks, {'rare no' if lean > 2 else 'balanced'}; a judge 0.05 under the bar passed {passed:.1%}"
            )
            for warned in (False, True):
                rows = sorted(
                    (share, name) for (name, flag), (share, n) in coverage.items() if flag is warned and n >= count / 5
                )
                print(
                    "  warned:  " if warned else "  unwarned:", ", ".join(f"{name} {share:.1%}" for share, name in rows)
                )
