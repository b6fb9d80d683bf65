"""Adding responses, and telling those that a task already has."""

import hashlib
from typing import NamedTuple

from onemb_desktop.domain.importing.records import Files, ResponseKey
from onemb_desktop.domain.terms import ResponseId, TaskId, name_key
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store.file.database import Database


def digest_of(text: str | None, files: Files | None = None) -> str:
    """Hash a response's text and files, whatever the order of the files."""
    digest = hashlib.sha256((text or "").strip().encode())
    for path, data in sorted(files or ()):
        digest.update(b"\0" + path.encode() + b"\0" + hashlib.sha256(data).digest())
    return digest.hexdigest()


def key_columns(key: ResponseKey) -> dict[str, object]:
    """Return the columns that name a response within its task."""
    return {"model": key.model, "condition": key.condition, "sample": key.sample}


class _SampleRow(NamedTuple):
    model: str
    condition: str
    sample: int
    digest: str | None


def sample_digests(db: Database, task: TaskId, model: str, condition: str = "") -> dict[int, str | None]:
    """Return the digest of each of a model's responses to a task, by sample number; None if it has no text."""
    rows = db.run("SELECT model, condition, sample, digest FROM response WHERE task_id = ?", task)
    return {
        row.sample: row.digest
        for row in map(_SampleRow._make, rows)
        if name_key(row.model) == name_key(model) and row.condition == condition
    }


def add(db: Database, task: TaskId, key: ResponseKey, text: str, cost: Money | None, *, cut_off: bool) -> ResponseId:
    """Add a collected response. If its sample number has been taken meanwhile, it gets the next free one."""
    is_taken = "SELECT 1 FROM response WHERE (task_id, model, condition, sample) = (?, ?, ?, ?)"
    while db.value(is_taken, task, key.model, key.condition, key.sample):
        key = key._replace(sample=key.sample + 1)
    response = db.insert(
        "response",
        task_id=task,
        **key_columns(key),
        digest=digest_of(text),
        length=len(text),
        cut_off=cut_off,
        cost=str(cost.amount) if cost else None,
        currency=cost.currency if cost else None,
    )
    db.insert("response_text", response_id=response, text=text)
    return ResponseId(response)
