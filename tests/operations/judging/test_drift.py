"""A server that changes its model."""

import pytest


@pytest.fixture
def judged(add, run, load, material):
    """A judge that has been run on six tasks, and an expert's marks on all twelve."""
    add()
    load(material[2].read_text("utf-8").replace("Judge,judge", "Ann,expert"))
    return run(*(part for task in range(6) for part in ("--task", f"t{task}")), everything=True)


def audit(onemb, path):
    return onemb("agreement", path, "--json").data["judges"][0]


def test_a_change_is_warned_of_once_and_each_version_has_its_own_figures(judged, server, onemb, path, monkeypatch):
    assert judged["version_changes"] == []
    assert "holds only for the model version “small-2026”" in onemb("agreement", path).out
    server.version = "small-2027"
    server.answer = lambda _: server.verdict("yes")
    warnings = onemb("judge", "run", path, "J", "--yes").err
    assert warnings.count("reported “small-2026” at first, and now reports “small-2027”") == 1

    old, new = audit(onemb, path)["versions"]
    assert (old["version"], old["verdicts"], new["version"], new["verdicts"]) == ("small-2026", 36, "small-2027", 36)
    assert old["kappa"]["value"] > 0.8
    assert new["kappa"]["value"] == 0
    assert "Its model has changed" in onemb("scores", path, "--rater", "J").err

    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    onemb("judge", "run", path, "J", "--check-again", "--yes")
    onemb("identity", "create", "Lead")
    onemb("report", path, "r.pdf", "--kind", "audit", "--model", "secret-alpha")
    assert onemb("verify", "r.pdf", "--json").data["valid"]


def test_checking_again_compares_pair_by_pair_and_leaves_the_audit_alone(judged, run, server, onemb, path):
    run(everything=True)
    before = audit(onemb, path)
    assert "gives the same verdicts" in onemb("judge", "run", path, "J", "--check-again", "--yes").out

    server.version = "small-2027"
    server.answer = lambda _: server.verdict("yes")
    assert "does worse" in onemb("judge", "run", path, "J", "--check-again", "--yes").out
    after = audit(onemb, path)
    again = after["checked_again"]
    assert after["kappa"] == before["kappa"]
    assert after["uses"]["scores"] == "no"
    assert "yes" not in after["uses"].values()
    assert (again["run"], again["changed"], again["newly_wrong"], again["newly_right"]) == (3, 24, 24, 0)
    assert [spot["criterion"] for spot in again["new_blind_spots"]] == ["Ignores tax."]
    changed = onemb("review", path, "J", "--as-expert", "Ann", "--which", "changed").out
    assert "Showing 20 of 24" in changed
    assert "J, run 3: Fault present" in changed


def test_a_check_that_was_cut_short_is_taken_up(judged, run):
    assert run("--check-again")["calls"] == 6
    assert run("--check-again", everything=True)["calls"] == 66


def test_there_is_nothing_to_check_before_the_first_run(add, onemb, path):
    add()
    assert "nothing to check again" in onemb("judge", "run", path, "J", "--check-again", status=2).err
