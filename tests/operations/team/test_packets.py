import json
import random
import shutil
import tempfile
from datetime import date
from decimal import Decimal
from pathlib import Path

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from onemb_desktop import locations
from onemb_desktop.domain.errors import CancelledError, InputError
from onemb_desktop.domain.marking.marks import Flag, Quote
from onemb_desktop.domain.marking.remarks import RemarkKind
from onemb_desktop.domain.team.assignments import Assignment, Expert, Language, WorkSource
from onemb_desktop.domain.terms import Answer, RaterKind
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.operations import marking, scores
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project import backups
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.settings import change_settings
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.tasks.reading import task_flags, task_named
from onemb_desktop.operations.team import assigning, merging, open_packet, packet_copies, returning, roster
from onemb_desktop.operations.team.expert_quality import team_quality
from onemb_desktop.operations.team.packet_copies import brief_of
from onemb_desktop.operations.team.remarks import list_remarks
from onemb_desktop.operations.value import own_hours
from onemb_desktop.store.team import qualifications

A, B, C = (Expert(f"Expert {letter}") for letter in "ABC")


@pytest.fixture
def lead(path, material, project):
    import_files(path, material)
    return project()


@pytest.fixture
def send(lead, tmp_path):
    def send(*experts, passphrase=None, **options):
        plan = assigning.assign(lead, Assignment(experts or (A,), **options), tmp_path / "out", passphrase)
        return [Path(share.file) for share in plan.shares if share.file]

    return send


def cells(packet):
    name = brief_of(packet).expert
    sheets = [marking.sheet(packet, name, item.response) for item in marking.queue(packet, name).items]
    return [(sheet, criterion) for sheet in sheets for criterion in sheet.task.rubric]


def mark(packet, cell, **fields):
    sheet, criterion = cell
    marking.set_mark(
        packet,
        brief_of(packet).expert,
        marking.Edit(sheet.response, criterion.id, criterion.revision, fields),
    )


def mark_and_return(file, answer=lambda sheet, criterion: Answer.YES, first=None):
    """Mark a packet, or its `first` criteria, and return the path of its saved return."""
    with OpenProject(file) as packet:
        for cell in cells(packet)[:first]:
            mark(packet, cell, answer=answer(*cell))
        return returning.save_return(packet, file.with_suffix(".onemb-return")).path


def expert_marks(project):
    return sum(rater.marks for rater in status(project).raters if rater.kind is RaterKind.EXPERT)


def test_a_packet_holds_nothing_that_would_bias_its_expert(load, send, lead):
    load(
        "task,reference_answer,tags,subset,colour\nt0,hidden-reference,hidden-tag,hidden-subset,hidden-meta",
        "task,model,condition,response,cost,currency\nt0,secret-gamma,hidden-condition,Plain words.,987.654,USD",
        "task,model,criterion,mark,rater,rater_kind,note\nt0,secret-beta,c1,no,Hidden Judge,judge,hidden-reason\n"
        + "\n".join(f"t0,secret-alpha,c{n},yes,Hidden Colleague,expert,hidden-note" for n in (1, 2, 3)),
        "task,rater,hours,wage,currency\nt0,Hidden Colleague,43.219,765.432,USD",
    )
    packets = send(again=True, hours=True, instructions="Read twice.") + send(B, source=WorkSource.QUALIFICATION)
    for file in packets:
        data = file.read_bytes().lower()
        assert b"value project t0." in data
        assert [
            word
            for word in (b"secret-", b"hidden", b"987.654", b"43.219", b"765.432", b".csv", b'"c1":')
            if word in data
        ] == []
        with OpenProject(file) as packet:
            assert (status(packet).marks, len(status(packet).raters)) == (0, 1)
            assert packet.db.value("SELECT count(*) FROM alias WHERE known IS NOT NULL") == 0
    assert b"Read twice." in packets[0].read_bytes()
    assert b"hidden-reference" in send(C, again=True, reference_answers=True)[0].read_bytes()


def test_a_packet_for_hours_has_no_rubric_or_response(send):
    with OpenProject(send(marks=False, hours=True)[0]) as packet:
        assert (status(packet).tasks, status(packet).criteria, status(packet).responses) == (12, 0, 0)


def test_no_position_in_a_packet_says_whose_a_response_is(send):
    firsts = set()
    for file in send(A, B, C, overlap=3):
        with OpenProject(file) as packet:
            sql = "SELECT min(id), substr(text, -4, 2) FROM response JOIN response_text ON response_id = id GROUP BY task_id"
            firsts |= {model for _, model in packet.db.run(sql)}
    assert len(firsts) == 2


def test_domains_and_languages_are_kept_to_and_remembered(load, lead, tmp_path):
    load(
        "task,domain,prompt,criterion,model,response\nzh,Law,请分析这份合同的风险。,c,m,好\nen,Law,Assess this contract.,c,m,Fine"
    )
    experts = Expert("A", ("law",), (Language.CHINESE,)), Expert("B", ("Law",), (Language.ENGLISH,))
    plan = assigning.assign(lead, Assignment(experts), tmp_path)
    assert "Short of experts: 24 responses" in plan.warnings[0]
    for share, key in zip(plan.shares, ("zh", "en"), strict=True):
        with OpenProject(Path(share.file)) as packet:
            assert [sheet.task.key for sheet, _ in cells(packet)] == [key]
    assert roster.known_experts(lead)[0] == Expert("A", ("Law",), (Language.CHINESE,))


def test_later_packets_add_work_and_unfinished_work_moves(send, lead):
    first = send(due=date(2020, 1, 1))[0]
    with pytest.raises(InputError, match="Raise the overlap"):
        send(B)
    merging.merge(lead, [mark_and_return(first, first=30)])
    assert [(packet.tally.finished, packet.tally.responses, packet.late) for packet in merging.packets(lead)] == [
        (10, 24, True)
    ]
    send(B, source=WorkSource.UNFINISHED, packet=1)
    assert send(A, B, overlap=2)[0].name == "Expert A 2.onemb"
    assert [(packet.tally.responses, packet.tally.reassigned, packet.late) for packet in merging.packets(lead)] == [
        (10, 14, False), (14, 0, False), (14, 0, False), (10, 0, False),
    ]  # fmt: skip


def test_a_cancelled_assignment_leaves_nothing(lead, tmp_path):
    def stop(_, share):
        if share:
            raise CancelledError

    with pytest.raises(CancelledError):
        assigning.assign(lead, Assignment((A, B), draw=4), tmp_path / "out", progress=stop)
    assert (list((tmp_path / "out").iterdir()), merging.packets(lead), status(lead).sampled) == ([], [], 0)


def test_a_return_fits_its_schema_and_carries_everything(send, lead, tmp_path):
    with OpenProject(send(hours=True)[0]) as packet:
        sheet, criterion = cells(packet)[0]
        back = tmp_path / "back.onemb-return"
        for answer in (Answer.NO, Answer.YES):
            mark(
                packet, (sheet, criterion), answer=answer, note='见 {"id":"x"}', quote=Quote("net", "The ", " present")
            )
        marking.set_flag(packet, A.name, criterion.id, criterion.revision, Flag("unclear", "Which year?"))
        marking.keep_place(packet, A.name, sheet.response, {sheet.response: 12.5})
        hours = Estimate(
            A.name, Decimal(3), low=Decimal(2), high=Decimal(5), steps=(("research", Decimal(3)),), note="Long"
        )
        own_hours.set_hours(packet, A.name, {sheet.task.id: hours})
        returning.save_return(packet, back)
        sent = marking.sheet(packet, A.name, sheet.response)
    jsonschema.validate(
        json.loads(back.read_bytes()), json.loads(locations.shipped("schemas", "return.schema.json").read_bytes())
    )
    back.write_bytes(b"\xef\xbb\xbf" + back.read_bytes().replace(b"\n", b"\r\n"))
    merging.merge(lead, [back])
    ((response, seconds),) = marking.queue(lead, A.name).seconds.items()
    got = marking.sheet(lead, A.name, response)
    assert (got.text, seconds, own_hours.own_estimate(lead, A.name, got.task.id)) == (sent.text, 12.5, hours)
    assert (list(got.marks.values()), list(got.flags.values())) == (
        list(sent.marks.values()),
        list(sent.flags.values()),
    )


def merged_work(project):
    queries = (
        "SELECT current.response_id, current.criterion_id, current.answer, blind_answer, conflict, note FROM current"
        " JOIN entry ON entry.id = entry_id ORDER BY 1, 2, current.rater_id",
        "SELECT * FROM active_time ORDER BY 1, 2",
    )
    sheets = [marking.sheet(project, A.name, item.response).flags for item in marking.queue(project, A.name).items]
    return [project.db.run(sql).fetchall() for sql in queries], sheets, own_hours.own_hours(project, A.name)


STEP = st.tuples(
    st.integers(0, 1),
    st.sampled_from(["mark", "mark", "note", "hours", "flag", "return", "copy"]),
    st.integers(0, 2),
    st.integers(0, 3),
)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps=st.lists(STEP, min_size=4, max_size=25), seed=st.integers())
def test_order_repetition_copies_and_restores_make_no_difference(send, lead, tmp_path, steps, seed):
    if not merging.packets(lead):
        send(hours=True, draw=2)
    folder = Path(tempfile.mkdtemp(dir=tmp_path))
    dice = random.Random(seed)
    returns = []
    laptops = [Path(shutil.copy(tmp_path / "out" / "Expert A.onemb", folder / f"laptop{n}.onemb")) for n in (0, 1)]
    with OpenProject(laptops[0]) as packet:
        places = cells(packet)
        mark(packet, places[-1], answer=Answer.NO)
    shutil.copy(*laptops)
    for n, (laptop, action, at, choice) in enumerate([*steps, (0, "return", 0, 0), (1, "return", 0, 0)]):
        (sheet, criterion) = cell = places[at]
        with OpenProject(laptops[laptop]) as packet:
            if action == "mark":
                mark(packet, cell, answer=(Answer.YES, Answer.NO, Answer.UNSURE, Answer.CLEARED)[choice])
                marking.keep_place(packet, A.name, sheet.response, {sheet.response: n})
            elif action == "note":
                mark(packet, cell, note=f"note {n}")
            elif action == "hours":
                own_hours.set_hours(
                    packet, A.name, {sheet.task.id: Estimate(None, Decimal(choice)) if choice else None}
                )
            elif action == "flag":
                marking.set_flag(
                    packet, A.name, criterion.id, criterion.revision, Flag("wrong", str(n)) if choice else None
                )
            else:
                returns.append(returning.save_return(packet, folder / f"{n}.onemb-return").path)
        if action == "copy":
            shutil.copy(laptops[laptop], laptops[1 - laptop])

    def restored(name):
        backups.restore(backups.list_backups()[0].path, folder / name)
        return OpenProject(folder / name)

    with restored("plain.onemb") as plain, restored("muddled.onemb") as muddled:
        merging.merge(plain, returns)
        for file in dice.sample([*returns, *returns, *laptops], 2 * len(returns) + 2):
            merging.merge(muddled, [file])
        assert merged_work(muddled) == merged_work(plain)
        logged = len(merging.merges(plain))
        assert not any(file.brings_work for file in merging.merge(plain, returns + laptops).files)
        assert len(merging.merges(plain)) == logged
        merging.withdraw(muddled, merging.merges(muddled)[-1].number, "A mistake")
        assert expert_marks(muddled) == 0
        merging.merge(muddled, returns[::-1])
        assert merged_work(muddled) == merged_work(plain)


def test_two_laptops_that_differ_read_unsure_and_say_so(send, lead, tmp_path):
    original = send(draw=1)[0]
    other = Path(shutil.copy(original, tmp_path / "other.onemb"))
    outcomes = merging.merge(
        lead, [mark_and_return(original), mark_and_return(other, lambda _, criterion: Answer(criterion.key != "c2"))]
    ).files
    assert "read unsure until a ruling (1)" in outcomes[1].notes[0]
    assert expert_marks(lead) == 2


def test_each_bad_file_is_named_and_nothing_is_merged(send, lead, onemb, path, material, tmp_path, write):
    onemb("import", "stranger.onemb", *material)
    onemb("assign", "stranger.onemb", "--to", "X", "--out", "elsewhere")
    lead.db.copy_to(tmp_path / "before.onemb")
    first, unmarked = send(A, B)
    good = mark_and_return(first)
    text = good.read_text("utf-8")
    bad = {
        mark_and_return(tmp_path / "elsewhere" / "X.onemb"): "another project",
        write("altered.onemb-return", text.replace('"yes"', '"no"', 1)): "damaged or altered",
        write("cut.onemb-return", text[:900]): "damaged or altered",
        write("newer.onemb-return", text.replace('"version":1', '"version":3')): "newer onemb",
        write("letter.txt", "Dear lead"): "neither a return file nor a packet",
        tmp_path / "absent.onemb-return": "cannot be read",
        tmp_path / "before.onemb": "a whole project",
        unmarked: "came back unmarked",
    }
    lines = onemb("merge", path, good, *bad, status=2).err.splitlines()[1:]
    assert [
        line.startswith(file.name) and words in line for line, (file, words) in zip(lines, bad.items(), strict=True)
    ] == [True] * 8
    assert expert_marks(lead) == 0
    assert "does not know its packet" in onemb("merge", "before.onemb", good, status=2).err


def test_marks_on_a_criterion_reworded_since_are_kept_and_announced(send, lead, load):
    back = mark_and_return(send()[0])
    load("task,criterion,criterion_text,weight\nt0,c1,Says something else.,6\nt1,c2,Names a risk.,-4", old_marks="keep")
    notes = " ".join(merging.merge(lead, [back]).files[0].notes)
    assert "kept, and not counted (2): t0 / c1 “Says something else.”" in notes
    assert "count as given (2): t1 / c2" in notes
    assert expert_marks(lead) == 70
    load("task,criterion,criterion_text\nt0,c1,Gives the net present value of $1.2m.", restate=True)
    assert expert_marks(lead) == 72


def test_marks_under_another_name_are_announced(send, onemb, path, write):
    packet = send(draw=1)[0]
    row = onemb("scores", packet, "--json").data["responses"][0]
    for name in (A.name, "Someone else"):
        onemb(
            "import",
            packet,
            write("m.csv", f"task,model,criterion,mark\n{row['task']},{row['model']},c1,yes"),
            "--as-expert",
            name,
        )
    assert "left out: 1" in onemb("return", packet, "back.onemb-return").err
    assert "not in the return: 1" in onemb("merge", path, "back.onemb-return").err


def test_a_withdrawal_takes_later_merges_and_leaves_earlier_ones(send, lead, onemb, path):
    packet = send()[0]
    for n in (3, 6, 9):
        merging.merge(lead, [mark_and_return(packet, first=n)])
    second = onemb("team", path, "--json").data["merges"][1]["number"]
    assert onemb("withdraw", path, second, "--because", "Sent in error", "--json").data == {"withdrawn": 2}
    assert expert_marks(lead) == 3
    assert "no merge" in onemb("withdraw", path, second, "--because", "Again", status=2).err


def test_an_encrypted_packet_and_its_return_show_nothing_in_transit(lead, onemb, path, tmp_path, monkeypatch):
    monkeypatch.setenv("ONEMB_PACKET_PASSPHRASE", "correct horse")
    onemb(
        "assign", path, "--to", "A/B", "C", "--out", "out", "--encrypt", "--due", "2099-01-31", "--from", "Audit Lead"
    )
    packet = tmp_path / "out" / "A_B.onemb"
    assert b"Value project" not in packet.read_bytes()
    assert "2099-01-31" in (tmp_path / "out" / "A_B - read me.txt").read_text("utf-8-sig")
    assert "came back unmarked" in onemb("merge", path, packet, status=2).err
    monkeypatch.setenv("ONEMB_PACKET_PASSPHRASE", "wrong horse")
    assert "does not open" in onemb("unpack", packet, status=2).err
    back = mark_and_return(open_packet.working_copy(packet, "correct horse"))
    sealed = back.read_bytes()
    assert b"criterion" not in sealed
    back.write_bytes(sealed[:-1] + bytes([sealed[-1] ^ 1]))
    assert "damaged or altered" in onemb("merge", path, back, status=2).err
    back.write_bytes(sealed)
    assert onemb("merge", path, back, "--json").data["files"][0]["marks"] == 36


def test_a_qualification_is_scored_on_return_and_moves_no_figure(load, send, lead):
    with pytest.raises(InputError, match="Mark some yourself"):
        send(source=WorkSource.QUALIFICATION)
    load(
        [
            ["task", "model", "criterion", "mark"],
            *([f"t{n}", "secret-alpha", f"c{k}", int(k < 3)] for n in (0, 1) for k in (1, 2, 3)),
        ],
        rater="Lead",
        rater_kind=RaterKind.EXPERT,
    )
    before = scores.scores(lead).figures
    good, poor, slow = send(A, B, C, source=WorkSource.QUALIFICATION)
    merging.merge(
        lead,
        [
            mark_and_return(good, lambda _, criterion: Answer(criterion.weight > 0)),
            mark_and_return(poor),
            mark_and_return(slow, first=2),
        ],
    )
    results = [packet.tally.qualification for packet in merging.packets(lead)]
    assert [(result.answered, result.matched) for result in results] == [(6, 6), (6, 4), (2, 2)]
    assert [result.passed for result in results] == [True, False, None]
    assert scores.scores(lead).figures == before


def test_a_lost_packet_is_replaced_by_reassigning_it_to_the_same_expert(send, lead):
    send()
    send(source=WorkSource.UNFINISHED, packet=1)
    assert [(packet.tally.responses, packet.done) for packet in merging.packets(lead)] == [(0, True), (24, False)]


def test_a_new_packet_goes_on_from_the_experts_own_marks(send, lead):
    merging.merge(lead, [mark_and_return(send(draw=1)[0], first=2)])
    assert assigning.preview(lead, Assignment((A,), WorkSource.UNFINISHED, packet=1)).shares[0].marks == 1
    again = send(source=WorkSource.UNFINISHED, packet=1)[0]
    with OpenProject(again) as packet:
        assert (status(packet).marks, open_packet.progress(packet).unreturned) == (2, False)
    assert merging.merge(lead, [mark_and_return(again, lambda *_: Answer.NO)]).files[0].notes == []
    assert lead.db.run("SELECT answer FROM current WHERE rater_id = 2").fetchall() == [(Answer.NO,)] * 3


def test_reassigning_keeps_encryption_and_instructions(send, onemb, path, monkeypatch):
    send(passphrase="correct horse", instructions="Be strict.")
    assert "passphrase" in onemb("assign", path, "--to", "B", "--out", "out", "--reassign", 1, status=2).err
    monkeypatch.setenv("ONEMB_PACKET_PASSPHRASE", "another horse")
    onemb("assign", path, "--to", "B", "--out", "out", "--reassign", 1)
    brief = onemb("team", path, "--json").data["packets"][1]["brief"]
    assert (brief["encrypted"], brief["instructions"]) == (True, "Be strict.")


def test_levels_go_out_and_come_back_and_a_qualification_holds_them_exactly(load, send, lead):
    def answering(level):
        return lambda _, criterion: {"c1": level, "c2": Answer.NOT_APPLICABLE}.get(criterion.key, Answer.NO)

    load([["task", "criterion", "scale", "level_guide"]] + [[f"t{n}", "c1", "1-5", "5: Exact"] for n in range(12)])
    change_settings(lead, {"allow_na": "yes"})
    [file] = send(A)
    with OpenProject(file) as packet:
        _, criterion = cells(packet)[0]
        assert (criterion.scale.levels[-1].guide, criterion.offers_na) == ("Exact", True)
    merging.merge(lead, [mark_and_return(file, answering(Answer.LEVEL_4))])
    assert {response.score for response in scores.scores(lead, None).figures.responses} == {0.75}

    for expert, level, matched in ((B, Answer.LEVEL_4, 6), (C, Answer.LEVEL_5, 4)):
        [test] = send(expert, source=WorkSource.QUALIFICATION, draw=2)
        merging.merge(lead, [mark_and_return(test, answering(level))])
        packet_id = lead.db.value("SELECT max(id) FROM packet")
        assert qualifications.score(lead.db, packet_id, 0.8).score.matched == matched


def remark(packet, kind, subject, text):
    marking.set_remark(packet, brief_of(packet).expert, kind, subject, text)


def test_remarks_views_and_new_flags_come_back_in_any_order_and_go_with_a_withdrawal(lead, send):
    (file,) = send()
    with OpenProject(file) as packet:
        sheet, criterion = cells(packet)[0]
        mark(packet, (sheet, criterion), answer=Answer.YES)
        plain = returning.save_return(packet, file.with_name("plain.onemb-return")).path
        mark(packet, (sheet, criterion), answer=Answer.NO, side_by_side=True)
        mark(packet, (sheet, criterion), note="Later")
        marking.set_flag(packet, A.name, criterion.id, criterion.revision, Flag("weight", "", "Better words"))
        remark(packet, RemarkKind.COMMENT, sheet.response, "First")
        remark(packet, RemarkKind.DECLINE, sheet.task.id, "Busy")
        early = returning.save_return(packet, file.with_name("early.onemb-return")).path
        remark(packet, RemarkKind.COMMENT, sheet.response, "Second")
        remark(packet, RemarkKind.DECLINE, sheet.task.id, "")
        assert open_packet.progress(packet).unreturned
        late = returning.save_return(packet, file.with_name("late.onemb-return")).path
    assert [json.loads(path.read_bytes())["version"] for path in (plain, late)] == [1, 2]
    assert "remarks" not in json.loads(plain.read_bytes())

    result = merging.merge(lead, [late, early, file])
    assert [outcome.remarks for outcome in result.files] == [2, 0, 0]
    assert [(said.kind, said.text, said.task) for said in list_remarks(lead)] == [("comment", "Second", sheet.task.key)]
    task = task_named(lead, sheet.task.key)
    assert [raised.flag for raised in task_flags(lead, task.id)] == [Flag("weight", "", "Better words")]
    assert team_quality(lead).side_by_side == {A.name: 1}
    merging.withdraw(lead, merging.merges(lead)[0].number, "mistaken")
    assert list_remarks(lead) == []


def test_a_declined_task_alone_is_reassigned_and_never_to_whoever_declined_it(lead, send):
    (file,) = send(hours=True)
    with OpenProject(file) as packet:
        task = cells(packet)[0][0].task
        remark(packet, RemarkKind.DECLINE, task.id, "My client")
        progress = open_packet.progress(packet)
    assert (progress.responses, progress.tasks, progress.declined) == (22, 11, 1)
    merging.merge(lead, [file])
    assert [said.packet for said in list_remarks(lead)] == [1]
    options = {"source": WorkSource.UNFINISHED, "packet": 1, "declined_only": True}
    with pytest.raises(InputError, match="declined"):
        send(A, **options)
    (handed_on,) = send(A, B, **options)
    with OpenProject(handed_on) as packet:
        assert (brief_of(packet).expert, {sheet.task.key for sheet, _ in cells(packet)}) == (B.name, {task.key})
    tally = merging.packets(lead)[0].tally
    assert (tally.declined, tally.responses, list_remarks(lead)[0].packet) == (frozenset(), 22, None)


def test_remarks_in_two_copies_of_a_packet_are_gathered(send, tmp_path):
    (file,) = send()
    other = shutil.copy(file, tmp_path / "other.onemb")
    with OpenProject(other) as packet:
        returning.set_message(packet, "From the other laptop")
    with OpenProject(file) as packet:
        packet_copies.gather(packet, other)
        assert returning.read_message(packet) == "From the other laptop"
