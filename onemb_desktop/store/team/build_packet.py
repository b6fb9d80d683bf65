"""Filling a new packet. Only the columns named here leave the project."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import count
from typing import Any

from onemb_desktop.domain.importing.records import Files
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.domain.terms import RaterKind, ResponseId, TaskId
from onemb_desktop.store import raters
from onemb_desktop.store.agreement import samples
from onemb_desktop.store.file.database import Database, insert_sql
from onemb_desktop.store.tasks import attachments
from onemb_desktop.store.team import packets


def draw_aliases(responses: Collection[ResponseId]) -> dict[str, ResponseId]:
    """Give each response a random name, and order them by name, so that no position says whose a response is."""
    aliases: set[str] = set()
    while len(aliases) < len(responses):
        aliases.add(f"response-{secrets.token_hex(4)}")
    shuffled = secrets.SystemRandom().sample(list(responses), len(responses))
    return dict(zip(sorted(aliases), shuffled, strict=True))


class _Copier:
    """Copies rows from a project into a packet, where they have new ids."""

    def __init__(self, project: Database, packet: Database, blinded: Callable[[str, bytes], bytes]) -> None:
        self._blinded = blinded
        self._project = project
        self._packet = packet
        self._criterion_ids = count(1)

    def _insert(self, table: str, rows: Sequence[dict[str, Any]], **in_every_row: object) -> None:
        if not rows:
            return
        columns = [*rows[0], *in_every_row]
        sql = insert_sql(table, columns)
        self._packet.run_many(sql, [(*row.values(), *in_every_row.values()) for row in rows])

    def _copy_files(self, files: Files, **owner: int) -> None:
        self._insert("attachment", [{"path": path, "data": self._blinded(path, data)} for path, data in files], **owner)

    def copy_settings(self) -> None:
        sql = "SELECT name, value FROM setting WHERE name IN ('require_note', 'allow_na')"
        self._insert("setting", self._project.rows_by_name(sql))

    def copy_task(self, task: TaskId, new_id: int, *, with_rubric: bool, with_reference_answer: bool) -> None:
        task_rows = self._project.rows_by_name(
            "SELECT iif(?, leaves, 0) AS leaves, key, title, excerpt, domain, scheme, as_of, time_sensitivity"
            " FROM task WHERE id = ?",
            with_rubric,
            task,
        )
        self._insert("task", task_rows, id=new_id)
        texts = self._project.rows_by_name(
            "SELECT prompt, system_prompt, iif(?, reference_answer, '') AS reference_answer"
            " FROM task_text WHERE task_id = ?",
            with_reference_answer,
            task,
        )
        self._insert("task_text", texts, task_id=new_id)
        self._copy_files(attachments.task_files(self._project, task), task_id=new_id)
        if with_rubric:
            self._copy_rubric(task, new_id)

    def _copy_rubric(self, task: TaskId, new_task_id: int) -> None:
        criteria = self._project.rows_by_name(
            "SELECT id, parent_id, key, position, revision, weight, leaf, types, text, rationale, scale, allows_na"
            " FROM criterion WHERE task_id = ? AND NOT retired",
            task,
        )
        new_ids = {criterion["id"]: next(self._criterion_ids) for criterion in criteria}
        for criterion in criteria:
            criterion["id"] = new_ids[criterion["id"]]
            criterion["parent_id"] = new_ids.get(criterion["parent_id"])
        self._insert("criterion", criteria, task_id=new_task_id)

    def copy_response(self, response: ResponseId, new_id: int, new_task_id: int, alias: str) -> None:
        """Copy a response with its alias in place of its model, and with no condition or sample."""
        response_rows = self._project.rows_by_name(
            "SELECT digest, length, cut_off FROM response WHERE id = ?", response
        )
        self._insert("response", response_rows, id=new_id, task_id=new_task_id, model=alias, condition="", sample=1)
        texts = self._project.rows_by_name("SELECT text FROM response_text WHERE response_id = ?", response)
        self._insert("response_text", texts, response_id=new_id)
        self._copy_files(attachments.of_response(self._project, response), response_id=new_id)


def fill(
    packet: Database,
    project: Database,
    brief: Brief,
    secret: bytes,
    responses_by_alias: Mapping[str, ResponseId],
    tasks_to_estimate: Collection[TaskId],
    *,
    reference_answers: bool,
    in_batches: bool,
    blinded: Callable[[str, bytes], bytes],
) -> None:
    """Turn a new, empty file into a packet.

    Tasks and criteria keep their keys. A task's rubric and reference answer come only where there is marking.
    With `in_batches`, the responses keep their batches of the random sample. `blinded` gives a file without its
    metadata.
    """
    task_of_response = {
        response: project.value("SELECT task_id FROM response WHERE id = ?", response)
        for response in responses_by_alias.values()
    }
    tasks_to_mark = set(task_of_response.values())
    all_tasks = sorted(tasks_to_mark | set(tasks_to_estimate))
    new_task_ids = {task: new_id for new_id, task in enumerate(all_tasks, 1)}
    batch_of = samples.batch_numbers(project) if in_batches else {}
    copier = _Copier(project, packet, blinded)
    with packet.write():
        packet.run("PRAGMA defer_foreign_keys = ON")
        packet.run("UPDATE project SET uid = ?, role = 'packet'", brief.uid)
        expert = raters.ensure(packet, brief.expert, RaterKind.EXPERT)
        packet_id = packets.add(packet, expert.id, brief, secret)
        copier.copy_settings()
        for task, new_id in new_task_ids.items():
            to_mark = task in tasks_to_mark
            copier.copy_task(task, new_id, with_rubric=to_mark, with_reference_answer=reference_answers and to_mark)
        for task in tasks_to_estimate:
            packet.insert("packet_task", packet_id=packet_id, task_id=new_task_ids[task])
        for new_id, (alias, response) in enumerate(responses_by_alias.items(), 1):
            copier.copy_response(response, new_id, new_task_ids[task_of_response[response]], alias)
            packet.insert(
                "alias", packet_id=packet_id, alias=alias, response_id=new_id, batch_number=batch_of.get(response)
            )
