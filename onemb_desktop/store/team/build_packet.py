"""Filling a new packet. Only the columns named here leave the project."""

import secrets
from collections.abc import Collection, Mapping
from itertools import count
from typing import Any

from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.domain.terms import RaterKind, ResponseId, TaskId
from onemb_desktop.store import raters
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.team import packets

_TASK = "key, title, excerpt, domain, scheme, as_of, time_sensitivity"
_CRITERION = "key, position, revision, weight, leaf, types, text, rationale"


def aliases(responses: Collection[ResponseId]) -> dict[str, ResponseId]:
    """A random name for each response, in the order of the names, so that no position says whose it is."""
    names: set[str] = set()
    while len(names) < len(responses):
        names.add(f"response-{secrets.token_hex(4)}")
    return dict(zip(sorted(names), secrets.SystemRandom().sample(list(responses), len(responses)), strict=True))


def _insert(packet: Database, table: str, columns: str, rows: list[tuple[Any, ...]]) -> None:
    packet.run_many(f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * (columns.count(',') + 1))})", rows)


def fill(
    packet: Database,
    project: Database,
    brief: Brief,
    secret: bytes,
    responses: Mapping[str, ResponseId],
    for_hours: Collection[TaskId],
    *,
    reference_answers: bool,
) -> None:
    """Tasks and criteria keep their keys. Row numbers are new, and a rubric comes only where there is marking."""
    with packet.write():
        packet.run("PRAGMA defer_foreign_keys = ON")
        packet.run("UPDATE project SET uid = ?, role = 'packet'", brief.uid)
        own = packets.add(packet, raters.ensure(packet, brief.expert, RaterKind.EXPERT).id, brief, secret)
        _insert(
            packet,
            "setting",
            "name, value",
            project.run("SELECT name, value FROM setting WHERE name = 'require_note'").fetchall(),
        )
        of_task = {id_: project.value("SELECT task_id FROM response WHERE id = ?", id_) for id_ in responses.values()}
        marked, numbers, nodes = set(of_task.values()), {}, count(1)
        for number, task in enumerate(sorted(marked | set(for_hours)), 1):
            numbers[task] = number
            row = project.run(f"SELECT ?, leaves * ?, {_TASK} FROM task WHERE id = ?", number, task in marked, task)
            _insert(packet, "task", f"id, leaves, {_TASK}", row.fetchall())
            texts = project.run(
                "SELECT ?, prompt, system_prompt, iif(?, reference_answer, '') FROM task_text WHERE task_id = ?",
                number, reference_answers and task in marked, task,
            )  # fmt: skip
            _insert(packet, "task_text", "task_id, prompt, system_prompt, reference_answer", texts.fetchall())
            files = project.run("SELECT ?, path, data FROM attachment WHERE task_id = ? ORDER BY id", number, task)
            _insert(packet, "attachment", "task_id, path, data", files.fetchall())
            if task in marked:
                rubric = project.run(
                    f"SELECT id, parent_id, {_CRITERION} FROM criterion WHERE task_id = ? AND NOT retired", task
                ).fetchall()
                new = {row[0]: next(nodes) for row in rubric}
                rows = [(new[id_], new.get(parent), number, *rest) for id_, parent, *rest in rubric]
                _insert(packet, "criterion", f"id, parent_id, task_id, {_CRITERION}", rows)
        _insert(packet, "packet_task", "packet_id, task_id", [(own, numbers[task]) for task in for_hours])
        for number, (alias, response) in enumerate(responses.items(), 1):
            facts = project.run("SELECT digest, length, cut_off FROM response WHERE id = ?", response).fetchone()
            columns = "id, task_id, model, condition, sample, digest, length, cut_off"
            _insert(packet, "response", columns, [(number, numbers[of_task[response]], alias, "", 1, *facts)])
            text = project.run("SELECT ?, text FROM response_text WHERE response_id = ?", number, response)
            _insert(packet, "response_text", "response_id, text", text.fetchall())
            files = project.run(
                "SELECT ?, path, data FROM attachment WHERE response_id = ? ORDER BY id", number, response
            )
            _insert(packet, "attachment", "response_id, path, data", files.fetchall())
            packet.insert("alias", packet_id=own, alias=alias, response_id=number)
