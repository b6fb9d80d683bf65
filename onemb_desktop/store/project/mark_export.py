"""A project's current marks as flat rows, with what else it takes to score them."""

from collections.abc import Iterator
from typing import Any

from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.terms import ANSWER_WORDS, HUMAN, KIND_WORDS, PROVENANCE_WORDS, Answer
from onemb_desktop.store.answers import RECORDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks import rubrics
from onemb_desktop.store.tasks.rubrics import COUNTED

Row = dict[str, Any]
COLUMNS = (
    "task", "model", "condition", "sample", "criterion", "rater", "rater_kind", "mark", "kind", "blind", "blind_mark",
    "provenance", "repeat", "note", "weight", "criterion_text", "criterion_type", "parent", "domain", "subset",
    "scheme", "time_sensitivity", "tags",
)  # fmt: skip
TEXTS = ("prompt", "response")
_WORDS = {answer: ANSWER_WORDS[answer] for answer in (Answer.NO, Answer.YES, Answer.UNSURE, Answer.UNSCORED)}
"""Any other answer is exported as an empty cell."""


def pseudonyms(db: Database) -> Pseudonyms:
    """For the experts, the leads named in packets, and the people whose answers are a baseline."""
    people = (
        "SELECT name FROM rater WHERE kind = 'expert' ORDER BY id",
        f"SELECT model FROM response WHERE lower(condition) = '{HUMAN}' GROUP BY 1 ORDER BY min(id)",
        "SELECT json_extract(brief, '$.lead') AS name FROM packet WHERE name != '' ORDER BY id",
    )
    judges = [name for (name,) in db.run("SELECT name FROM rater WHERE kind = 'judge'")]
    return Pseudonyms([name for sql in people for (name,) in db.run(sql)], judges)


def mark_rows(db: Database, names: Pseudonyms, *, texts: bool) -> Iterator[Row]:
    """A row for each mark; then one with no mark for each criterion, response or task that has none, or has a text."""
    raters = {
        id_: {"rater": names.name(name), "rater_kind": kind}
        for id_, name, kind in db.run("SELECT id, name, kind FROM rater")
    }
    for id_, key, domain, subset, scheme, sensitivity, tags in db.run(
        "SELECT id, key, domain, subset, scheme, time_sensitivity, tags FROM task ORDER BY id"
    ).fetchall():
        task = {"task": key, "domain": domain, "subset": subset, "scheme": scheme, "time_sensitivity": sensitivity}
        task["tags"] = "; ".join(rubrics.listed(tags))
        rubric = rubrics.read(db, id_)
        keys = {one.id: one.key for one in rubric}
        criteria = {
            one.id: {
                "criterion": one.key, "criterion_text": one.text, "weight": one.weight,
                "criterion_type": "; ".join(one.types), "parent": keys[one.parent] if one.parent else None,
            }
            for one in rubric
        }  # fmt: skip
        responses = {
            response: {
                "model": names.name(model) if condition.lower() == HUMAN else model,
                "condition": condition,
                "sample": sample,
            }
            for response, model, condition, sample in db.run(
                "SELECT id, model, condition, sample FROM response WHERE task_id = ? ORDER BY id", id_
            )
        }
        marked_responses, marked_criteria = set(), set()
        for rater, response, criterion, kind, repeat, answer, unseen, provenance, blind, note in db.run(
            "SELECT current.rater_id, current.response_id, current.criterion_id, current.kind, current.repeat,"
            " current.answer, blind_answer, current.provenance, blind, note"
            f" FROM current {COUNTED} JOIN entry ON entry.id = entry_id WHERE current.rater_id IN (SELECT id FROM"
            " rater)"
            " AND current.response_id IN (SELECT id FROM response WHERE task_id = ?)"
            f" AND (current.answer IN {RECORDED} OR blind_answer IN {RECORDED}) ORDER BY 2, position, 1",
            id_,
        ):
            marked_responses.add(response)
            marked_criteria.add(criterion)
            blind = blind and unseen == answer
            said = {
                "mark": _WORDS.get(answer), "kind": KIND_WORDS[kind], "blind": "yes" if blind else "no",
                "blind_mark": None if blind else _WORDS.get(unseen), "provenance": PROVENANCE_WORDS[provenance],
                "repeat": repeat, "note": names.within(note),
            }  # fmt: skip
            yield task | responses[response] | criteria[criterion] | raters[rater] | said
        yield from (task | about for criterion, about in criteria.items() if criterion not in marked_criteria)
        for response, about in responses.items():
            text = texts and db.value("SELECT text FROM response_text WHERE response_id = ?", response)
            if text or response not in marked_responses:
                yield task | about | {"response": text or None}
        prompt = texts and db.value("SELECT prompt FROM task_text WHERE task_id = ?", id_)
        if prompt or not (criteria or responses):
            yield task | {"prompt": prompt or None}
