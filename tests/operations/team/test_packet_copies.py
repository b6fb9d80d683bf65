import os
import shutil
from decimal import Decimal
from itertools import count

import pytest

from onemb_desktop.domain.errors import InputError, TransitPassphraseError
from onemb_desktop.domain.marking.marks import Flag
from onemb_desktop.domain.terms import Answer
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.operations import marking
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.team import packet_copies
from onemb_desktop.operations.team.open_packet import progress, working_copy
from onemb_desktop.operations.team.returning import save_return
from onemb_desktop.operations.value import own_hours

ME = "Expert A"


@pytest.fixture
def send(onemb, path, material, tmp_path, monkeypatch):
    """Only the folder `mail` counts as temporary."""
    monkeypatch.setattr(packet_copies, "_is_temporary", lambda place: place.parent.name == "mail")
    import_files(path, material)

    def send(*options):
        onemb("assign", path, "--to", ME, "--out", "mail", "--task", "t0", *options or ("--ask", "both"))
        return tmp_path / "mail" / f"{ME}.onemb"

    return send


def saved_as(file, name):
    return shutil.copy(file, file.parents[1] / name)


def mark(file, at, answer=Answer.YES):
    with OpenProject(file) as packet:
        criterion = marking.sheet(packet, ME, 1).task.rubric[at]
        marking.set_mark(packet, ME, marking.Edit(1, criterion.id, criterion.revision, {"answer": answer}))


def answers(file):
    with OpenProject(file) as packet:
        return [given.answer for _, given in sorted(marking.sheet(packet, ME, 1).marks.items())]


def test_an_attachment_is_copied_once_and_left_untouched(send, tmp_path):
    packet = send()
    sent = packet.read_bytes()
    copy = working_copy(packet)
    mark(copy, 0)
    assert copy.is_relative_to(tmp_path / "home" / "packets")
    assert working_copy(shutil.copy(packet, packet.with_name("again.onemb"))) == working_copy(packet) == copy
    assert packet.read_bytes() == sent


def test_a_read_only_packet_is_copied(send, monkeypatch):
    packet = saved_as(send(), "disc.onemb")
    access = os.access
    monkeypatch.setattr(os, "access", lambda file, mode: access(file, mode) and (file, mode) != (packet, os.W_OK))
    copy = working_copy(packet)
    mark(copy, 0)
    assert working_copy(packet) == copy != packet


def test_every_download_holds_all_the_work_and_none_returns_stale(send, onemb):
    packet = send()
    first = saved_as(packet, "first.onemb")
    second = saved_as(packet, "second.onemb")
    mark(working_copy(first), 0)
    assert working_copy(packet) == first
    assert str(first) in onemb("status", second).err
    assert str(first) in onemb("scores", packet).err
    mark(working_copy(second), 1, Answer.NO)
    assert answers(second) == [Answer.YES, Answer.NO]
    with OpenProject(first) as stale:
        assert save_return(stale, first.with_name("back.onemb-return")).marks == 2
    printed = onemb("status", first)
    assert printed.err == ""
    assert "Responses finished: 0 of 2." in printed.out
    assert "Next" not in printed.out


@pytest.mark.parametrize("fate", ["moved", "replaced", "damaged"])
def test_the_spare_outlives_the_file(send, fate):
    packet = send()
    worked = working_copy(saved_as(packet, "mine.onemb"))
    mark(worked, 0)
    with OpenProject(worked) as opened:
        save_return(opened, worked.with_name("back.onemb-return"))
        packet_copies.keep_spare(opened)
    worked.rename(worked.with_name("elsewhere.onemb"))
    if fate != "moved":
        worked.write_bytes(packet.read_bytes()[: None if fate == "replaced" else 5000])
    copy = working_copy(packet, copying=False)
    assert answers(copy) == [Answer.YES]
    with OpenProject(copy) as opened:
        assert not progress(opened).unreturned


def test_work_from_another_laptop_joins_the_work_here(send, onemb, path, project, monkeypatch):
    monkeypatch.setattr("onemb_desktop.store.file.database.now", count(2 * 10**12).__next__)
    packet = send()
    here = working_copy(packet)
    brought = shutil.copy(packet, packet.with_name("brought.onemb"))
    for file, own, answer, hours in ((brought, 0, Answer.YES, 2), (here, 1, Answer.NO, 5)):
        mark(file, own)
        mark(file, 2, answer)
        with OpenProject(file) as opened:
            own_hours.set_hours(opened, ME, {1: Estimate(None, Decimal(hours))})
            criterion = marking.sheet(opened, ME, 1).task.rubric[own]
            marking.set_flag(opened, ME, criterion.id, criterion.revision, Flag("unclear", ""))
    assert working_copy(brought) == working_copy(brought) == here
    assert answers(here) == [Answer.YES, Answer.YES, Answer.UNSURE]
    mark(here, 2, Answer.NO)
    onemb("return", packet, "back.onemb-return")
    merged = onemb("merge", path, "back.onemb-return", "--json").data["files"][0]
    assert (merged["marks"], merged["flags"], merged["notes"]) == (3, 2, [])
    assert own_hours.own_hours(project(), ME)[0].estimates[0].hours == 5


def test_an_encrypted_packet_needs_its_passphrase_once(send, onemb, monkeypatch, tmp_path):
    monkeypatch.setenv("ONEMB_PACKET_PASSPHRASE", "open sesame")
    packet = send("--encrypt")
    for wrong in (None, "open barley"):
        with pytest.raises(TransitPassphraseError):
            working_copy(packet, wrong)
    assert not (tmp_path / "home" / "packets").exists()
    assert "onemb unpack" in onemb("status", packet, status=2).err
    copy = working_copy(packet, "open sesame")
    mark(copy, 0)
    assert working_copy(packet) == copy
    assert str(copy) in onemb("status", packet, status=2).err
    onemb("return", packet, "back.onemb-return")
    assert ME.encode() not in (tmp_path / "back.onemb-return").read_bytes()
    with pytest.raises(InputError, match="is a return"):
        working_copy(tmp_path / "back.onemb-return")


def test_a_return_replaces_nothing_but_a_return(send, write):
    with OpenProject(working_copy(send())) as packet:
        for other in (packet.path, write("letter.txt", "Dear lead")):
            with pytest.raises(InputError, match="left as it is"):
                save_return(packet, other)
