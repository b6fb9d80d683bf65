"""Samples in five batches, and stopping early."""

import random
from collections import Counter
from statistics import NormalDist

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import cohen_kappa_score

from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations import marking
from onemb_desktop.operations.agreement import samples
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.team import open_packet
from onemb_desktop.pdf.read_pdf import read_contents
from onemb_desktop.store import evidence
from tests.analysis.agreement.simulated import audit_rows


class Audit:
    """A judged project with a drawn sample, whose batches an expert marks when told to."""

    def __init__(self, load, onemb, path, project, error):
        self.load, self.onemb, self.path = load, onemb, path
        self.head, *self.rows = audit_rows(lambda truth, _, __, dice: truth ^ (dice.random() < error))
        texts = [[f"t{task}", f"m{model}", "An answer."] for task in range(100) for model in range(3)]
        load([self.head, *(row for row in self.rows if row[4] == "judge")], [["task", "model", "response"], *texts])
        samples.draw_sample(project(), 203, dice=random.Random(1))
        self.batch_of = {(one["task"], one["model"]): one["batch"] for one in samples.drawn_responses(project())}

    def mark(self, *batches):
        self.load(
            [
                self.head,
                *(row for row in self.rows if row[4] == "expert" and self.batch_of.get(tuple(row[:2])) in batches),
            ]
        )

    def figures(self):
        return self.onemb("agreement", self.path, "--json").data

    def page_one(self):
        self.onemb("identity", "create", "Lead")
        self.onemb("report", self.path, "r.pdf", "--kind", "audit")
        assert self.onemb("verify", "r.pdf", "--project", self.path, "--json").data["valid"]
        with self.path.with_name("r.pdf").open("rb") as file:
            return " ".join(read_contents(file.read()).page_texts[0].split())


@pytest.fixture
def audit_with(load, onemb, path, project, monkeypatch):
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    return lambda error: Audit(load, onemb, path, project, error)


def test_batches_are_as_equal_as_can_be_and_each_has_its_share_of_every_model(audit_with):
    batch_of = audit_with(0.05).batch_of
    assert Counter(batch_of.values()) == {1: 41, 2: 41, 3: 41, 4: 40, 5: 40}
    assert set(Counter((batch, model) for (_, model), batch in batch_of.items()).values()) <= {13, 14}


def test_a_look_uses_only_its_batches_and_its_own_quantile(audit_with):
    audit = audit_with(0.2)
    audit.mark(1, 2, 4)
    found = audit.figures()
    judge = found["judges"][0]
    assert ([look["batch"] for look in judge["looks"]], judge["finding"]) == ([1, 2], "not_enough_marks")
    assert found["sample"]["batches"]["hours_to_next"] == pytest.approx(41 * 8 * 45 / 3600)

    rows = [row for row in audit.rows if audit.batch_of.get(tuple(row[:2])) in (1, 2)]
    task = np.array([row[0] for row in rows[::2]])
    truth, said = np.array([row[6] for row in rows]).reshape(-1, 2).T
    without = np.array([cohen_kappa_score(truth[task != one], said[task != one]) for one in set(task)])
    sizes = np.array(list(Counter(task).values()))
    t = stats.t.ppf(NormalDist().cdf(2.714), sizes.sum() ** 2 / (sizes**2).sum() - 1)
    kappa = cohen_kappa_score(truth, said)
    low = np.tanh(np.arctanh(kappa) - t * np.sqrt((len(without) - 1) * without.var()) / (1 - kappa**2))
    assert judge["looks"][1]["kappa"]["low"] == pytest.approx(low)
    assert f"is {kappa:.2f} ({low:.2f} to" in audit.onemb("agreement", audit.path).out
    assert "Batch 2 of 5: not settled. About 4.1 more hours" in audit.onemb("team", audit.path).out
    assert "settled yet" in audit.onemb("sample", audit.path, "--stop", status=2).err


def test_a_good_look_part_way_through_a_batch_settles_nothing(audit_with):
    audit = audit_with(0.02)
    audit.mark(2, 3)
    judge = audit.figures()["judges"][0]
    assert judge["kappa"]["low"] > 0.8
    assert (judge["finding"], judge["looks"]) == ("not_enough_marks", [])


def test_stopping_finishes_the_sample_frees_the_packets_and_verifies(audit_with, tmp_path):
    audit = audit_with(0.02)
    onemb, path = audit.onemb, audit.path
    onemb("assign", path, "--to", "E", "--out", tmp_path / "out")
    audit.mark(1)
    assert "settled. You can stop." in onemb("sample", path).out
    assert "ends after batch 1" in onemb("sample", path, "--stop").err

    found = audit.figures()
    assert (found["provisional"], found["sample"]["drawn"], found["judges"][0]["settled_at"]) == (False, 41, 1)
    assert sum(model["score"]["marked"] for model in found["judges"][0]["corrected"]) == 41
    assert "No packet owes any work" in onemb("team", path).out
    assert "Go on with its batches" in onemb("sample", path, 5, status=2).err
    page_one = audit.page_one()
    assert "Settled at batch 1 of 5" in page_one
    assert "stopped after batch 1 of 5, with 41 of 203" in page_one

    onemb("sample", path, "--resume")
    assert audit.figures()["sample"]["drawn"] == 203
    assert "Responses finished: 41 of 203" in onemb("team", path).out


def test_another_bar_voids_the_guarantee_on_page_one(audit_with):
    audit = audit_with(0.02)
    audit.mark(1)
    audit.onemb("set", audit.path, "kappa_bar", "0.5")
    assert "drawn for a bar of 0.6" in audit.page_one()


def test_marking_past_the_last_batch_voids_the_guarantee(audit_with):
    audit = audit_with(0.2)
    audit.mark(1, 2, 3, 4, 5)
    assert not audit.figures()["sample"]["batches"]["went_past"]
    audit.mark(None)
    assert "five batches did not settle" in audit.page_one()


def test_a_packet_holds_all_its_work_in_batch_order_and_offers_a_return_after_each(audit_with, tmp_path):
    audit = audit_with(0.05)
    audit.onemb("assign", audit.path, "--to", "Ann", "Bo", "--out", tmp_path / "out")
    assert "after each batch" in (tmp_path / "out" / "Ann - read me.txt").read_text(encoding="utf-8-sig")
    with OpenProject(tmp_path / "out" / "Ann.onemb") as packet:
        queue = marking.queue(packet, "Ann")
        batches = [queue.batch_of[item.response] for item in queue.items]
        assert batches == sorted(batches)
        assert all(19 <= size <= 22 for size in Counter(batches).values())
        for item in queue.items[: batches.count(1)]:
            assert open_packet.progress(packet).batch_just_finished is None
            for criterion in marking.sheet(packet, "Ann", item.response).task.rubric:
                edit = marking.Edit(item.response, criterion.id, criterion.revision, {"answer": Answer.YES})
                marking.set_mark(packet, "Ann", edit)
        assert open_packet.progress(packet).batch_just_finished == 1


def test_the_suggested_size_settles_a_gap_of_five_hundredths(load, onemb, path):
    load(
        [
            ["task", "model", "criterion", "rater", "rater_kind", "mark"],
            *([t, "m", c, "J", "judge", 1] for t in range(400) for c in range(10)),
        ]
    )
    assert onemb("sample", path, "--json").data["suggested"] == 320  # 2.8² × 0.51 × 2 ÷ 0.05² marks, ten to a response
    assert onemb("status", path, "--json").data["sampled"] == 0


@pytest.mark.parametrize(("seconds", "believed"), [(1, None), (20, 20)])
def test_clicking_through_is_no_guide_to_the_hours_left(audit_with, project, seconds, believed):
    audit_with(0.02).mark(1)
    db = project().db
    with db.write():
        db.run(
            "INSERT INTO active_time (rater_id, response_id, seconds) SELECT rater_id, response_id, ? * count(*)"
            " FROM current JOIN rater ON rater.id = rater_id WHERE rater.name = 'E' GROUP BY response_id",
            seconds,
        )
    assert evidence.read(db).seconds_per_mark == believed
