"""The experts' remarks, as the lead reads them."""

from onemb_desktop.domain.marking.remarks import Remark, RemarkKind
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking.remarks import STANDING
from onemb_desktop.store.tasks.tasks import TITLE
from onemb_desktop.store.team.tallies import tally_packets

_WITH_EXPERT = "FROM remark JOIN rater ON rater.id = remark.rater_id"


def read_all(db: Database) -> list[Remark]:
    """List the declined tasks, then the messages, and then the comments; the newest of each first."""
    return [*_declines(db), *_messages(db), *_comments(db)]


def _standing(kind: RemarkKind) -> str:
    return f"WHERE remark.kind = '{kind}' AND {STANDING} ORDER BY remark.id DESC"


def _declines(db: Database) -> list[Remark]:
    expert_of_packet = dict(db.run("SELECT id, rater_id FROM packet"))
    waiting_in = {}
    for packet, tally in tally_packets(db).items():
        for task in tally.declined:
            waiting_in[expert_of_packet[packet], task] = packet
    rows = db.run(
        f"SELECT rater_id, task.id, name, note, key, {TITLE} {_WITH_EXPERT} JOIN task ON task.id = subject_id"
        f" {_standing(RemarkKind.DECLINE)}"
    )
    return [
        Remark(RemarkKind.DECLINE, expert, text, key, title, packet=waiting_in.get((rater, task)))
        for rater, task, expert, text, key, title in rows
    ]


def _messages(db: Database) -> list[Remark]:
    rows = db.run(f"SELECT name, note, subject_id {_WITH_EXPERT} {_standing(RemarkKind.MESSAGE)}")
    return [Remark(RemarkKind.MESSAGE, expert, text, packet=packet) for expert, text, packet in rows]


def _comments(db: Database) -> list[Remark]:
    rows = db.run(
        f"SELECT name, note, key, {TITLE}, model, response.id {_WITH_EXPERT} JOIN response ON response.id = subject_id"
        f" JOIN task ON task.id = task_id {_standing(RemarkKind.COMMENT)}"
    )
    return [Remark(RemarkKind.COMMENT, *row) for row in rows]
