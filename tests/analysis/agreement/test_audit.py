import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import cohen_kappa_score, f1_score

from onemb_desktop.analysis.agreement.audit import audit
from onemb_desktop.analysis.agreement.finding import Finding, decide_finding
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.figure import Figure
from onemb_desktop.operations.agreement.audit import agreement

ROWS = st.lists(st.tuples(st.integers(0, 5), st.sampled_from("ab"), st.integers(0, 1), st.integers(0, 1)), min_size=1)
HEAD = "task,model,criterion,rater,rater_kind,mark,kind,blind\n"


@pytest.mark.parametrize(
    ("table", "kappa", "macro_f1"),
    [  # Feinstein and Cicchetti 1990; Gwet 2008
        ((40, 9, 6, 45), 0.6995192307692307, 0.849624060150376),
        ((80, 10, 5, 5), 0.318181818181818, 0.6571428571428571),
        ((25, 35, 5, 35), 0.25925925925925924, 0.595959595959596),
        ((118, 5, 2, 0), -0.02339181286549608, 0.48559670781893005),
    ],
)
def test_textbook_tables(paired, table, kappa, macro_f1):
    pairs = zip([(1, 1), (1, 0), (0, 1), (0, 0)], table, strict=True)
    judge = audit(paired([(0, "m", *pair) for pair, n in pairs for _ in range(n)])).judges[0]
    assert (judge.kappa.value, judge.yes_no.macro_f1.value) == pytest.approx((kappa, macro_f1))
    assert judge.kappa.low is None
    assert "more than one task" in judge.kappa.reason


@pytest.mark.parametrize("seed", range(4))
def test_figures_and_jackknife_match_their_plain_definitions(paired, seed):
    random = np.random.default_rng(seed)
    task, model, truth = random.integers(0, 12, 300), random.integers(0, 2, 300), random.integers(0, 2, 300)
    said = np.where(random.random(300) < 0.2, 1 - truth, truth)
    judge = audit(paired(list(zip(task, map(str, model), truth, said, strict=True)))).judges[0]
    for figure, oracle, among in (
        (judge.kappa, cohen_kappa_score, task >= 0),
        (judge.yes_no.macro_f1, lambda a, b: f1_score(a, b, average="macro"), task >= 0),
        (judge.bias["1"], lambda a, b: np.mean(b - a), model == 1),
    ):
        without = np.array([oracle(truth[among & (task != g)], said[among & (task != g)]) for g in range(12)])
        value = oracle(truth[among], said[among])
        error = np.sqrt(11 / 12 * ((without - without.mean()) ** 2).sum())
        either_way = np.array([-1, 1])
        if figure is judge.kappa:
            even_tasks = 300**2 / (np.bincount(task) ** 2).sum()
            ends = np.tanh(np.arctanh(value) + either_way * stats.t.ppf(0.975, even_tasks - 1) * error / (1 - value**2))
        else:
            ends = value + either_way * stats.t.ppf(0.975, 11) * error
        assert (figure.value, figure.low, figure.high) == pytest.approx((value, *ends))
    assert judge.bias_index.value == pytest.approx(abs(judge.bias["0"].value - judge.bias["1"].value))


@given(ROWS)
def test_swapping_raters_keeps_kappa_and_negates_bias(paired, rows):
    one, other = (audit(paired(r)).judges[0] for r in (rows, [(t, m, b, a) for t, m, a, b in reversed(rows)]))
    assert one.kappa.value == pytest.approx(other.kappa.value)
    assert [f.value for f in one.bias.values()] == pytest.approx([-f.value for f in other.bias.values()])
    for figure in (one.kappa, one.yes_no.macro_f1, one.yes_no.f1_no, *one.bias.values()):
        assert figure.reason or -1 <= figure.low <= figure.value <= figure.high <= 1


def test_one_answer_throughout_and_one_model_are_undefined_with_reasons(paired):
    judge = audit(paired([(task, "m", 1, 1) for task in range(20)])).judges[0]
    assert [judge.kappa.value, judge.yes_no.macro_f1.value, judge.bias_index.value] == [None] * 3
    assert "same answer" in judge.kappa.reason
    assert "only one" in judge.bias_index.reason
    assert judge.finding is Finding.NOT_ENOUGH


@pytest.mark.parametrize(
    ("low", "high", "tasks", "expected"),
    [
        (0.6, 0.9, 10, "meets"),
        (0.6, 0.9, 9, "not_enough_marks"),
        (0.3, 0.6, 10, "not_enough_marks"),
        (0.3, 0.59, 10, "falls_short"),
    ],
)
def test_the_finding_rests_on_the_interval(low, high, tasks, expected):
    assert decide_finding(Figure(0.5, low, high), 0.6, tasks) == expected


def test_ties_rulings_unsure_unscored_and_blindness(load, project):
    said = {
        "majority": ("yes", "yes", "no", "yes"),
        "tie": ("yes", "no", "unsure", "yes"),
        "ruled": ("yes", "yes", "yes", "no"),
        "ruled late": ("yes", "yes", "", "no"),
        "unsure": ("unsure", "", "", "yes"),
        "unscored": ("no", "", "", "unscored"),
        "unmarked": ("", "", "", "no"),
    }
    raters = ("A,expert", "B,expert", "C,expert", "J,judge")
    rows = [
        f"t,m,{key},{rater},{mark},," for key, marks in said.items() for rater, mark in zip(raters, marks, strict=True)
    ]
    load(HEAD + "\n".join([*rows, "t,m,ruled,L,expert,no,ruling,", "t,m,ruled late,L,expert,no,ruling,no"]))
    judge = agreement(project()).figures.judges[0]
    assert (judge.n, judge.ties, judge.unsure, judge.unscored, judge.unmarked) == (3, 1, 1, 1, 1)
    assert vars(judge.yes_no.confusion) == {"both_yes": 1, "reference_only": 1, "judge_only": 0, "both_no": 1}
    assert agreement(project(), "c").figures.judges[0].yes_no.confusion.judge_only == 1
    with pytest.raises(InputError, match="must be an expert"):
        agreement(project(), "J")
