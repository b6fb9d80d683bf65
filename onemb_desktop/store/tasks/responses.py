"""Adding responses."""

import hashlib

from onemb_desktop.domain.importing.records import Files, ResponseKey
from onemb_desktop.domain.terms import ResponseId, TaskId
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store.file.database import Database


def digest_of(text: str | None, files: Files | None = None) -> str:
    digest = hashlib.sha256((text or "").strip().encode())
    for path, data in sorted(files or ()):
        digest.update(b"\0" + path.encode() + b"\0" + hashlib.sha256(data).digest())
    return digest.hexdigest()


def key_columns(key: ResponseKey) -> dict[str, object]:
    """Return the columns that name a response within its task."""
    return {"model": key.model, "condition": key.condition, "sample": key.sample}


def add(db: Database, task: TaskId, key: ResponseKey, text: str, cost: Money | None, *, cut_off: bool) -> ResponseId:
    """If its sample number has been taken meanwhile, it gets the next free one."""
    taken = "SELECT 1 FROM response WHERE (task_id, model, condition, sample) = (?, ?, ?, ?)"
    while db.value(taken, task, key.model, key.condition, key.sample):
        key = key._replace(sample=key.sample + 1)
    facts = {"digest": digest_of(text), "length": len(text), "cut_off": cut_off}
    paid = {"cost": str(cost.amount), "currency": cost.currency} if cost else {}
    response = ResponseId(db.insert("response", task_id=task, **key_columns(key), **facts, **paid))
    db.insert("response_text", response_id=response, text=text)
    return response
