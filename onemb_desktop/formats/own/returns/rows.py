"""Turning an expert's work into the return file's model, and back."""

from decimal import Decimal
from typing import cast

from onemb_desktop.domain.marking.marks import Flag, Mark, Quote, Stamp
from onemb_desktop.domain.marking.remarks import RemarkKind
from onemb_desktop.domain.team.returns import Return, ReturnedEstimate, ReturnedFlag, ReturnedMark, ReturnedRemark
from onemb_desktop.domain.terms import ANSWER_WORDS, PROVENANCE_WORDS, Provenance
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.formats.own.returns.model import (
    AnswerWord,
    EstimateRow,
    FlagRow,
    MarkRow,
    ProvenanceWord,
    QuoteRow,
    Reason,
    RemarkRow,
    RemarkWord,
    ReturnFile,
    parse_id,
)

_ANSWERS = {word: answer for answer, word in ANSWER_WORDS.items()}
_PROVENANCES = {word: provenance for provenance, word in PROVENANCE_WORDS.items()}
_MOST_SECONDS = 1e9


def work_to_model(work: Return) -> ReturnFile:
    """Return the file for this work, with no HMAC yet. It is not validated, so nothing stops an expert saving."""
    return ReturnFile.model_construct(
        format="onemb-return",
        version=2 if _needs_version_2(work) else 1,
        project=work.project,
        packet=work.packet,
        expert=work.expert,
        left_out=work.left_out,
        seconds=work.seconds,
        marks=[_mark_row(mark) for mark in work.marks],
        estimates=[_estimate_row(estimate) for estimate in work.estimates],
        flags=[_flag_row(flag) for flag in work.flags],
        remarks=[_remark_row(remark) for remark in work.remarks],
        hmac="",
    )


def _needs_version_2(work: Return) -> bool:
    flags = [returned.flag for returned in work.flags if returned.flag]
    has_new_flag = any(flag.reason == "weight" or flag.wording for flag in flags)
    marks = [returned.mark for returned in work.marks]
    has_new_mark = any(mark.side_by_side or (mark.quote and mark.quote.place) for mark in marks)
    return bool(work.remarks) or has_new_flag or has_new_mark


def work_from_model(file: ReturnFile) -> Return:
    """Return the work that a validated file holds."""
    return Return(
        project=file.project,
        packet=file.packet,
        expert=file.expert,
        marks=tuple(_read_mark(row) for row in file.marks),
        estimates=tuple(_read_returned_estimate(row) for row in file.estimates),
        flags=tuple(_read_flag(row) for row in file.flags),
        remarks=tuple(_read_remark(row) for row in file.remarks),
        seconds={alias: spent for alias, spent in file.seconds.items() if 0 <= spent < _MOST_SECONDS},
        left_out=file.left_out,
    )


def _format_id(stamp: Stamp) -> str:
    writer, sequence = stamp
    return f"{writer:x}:{sequence}"


def _mark_row(entry: ReturnedMark) -> MarkRow:
    row: MarkRow = {
        "id": _format_id(entry.name),
        "time": entry.time,
        "alias": entry.alias,
        "criterion": entry.criterion,
        "revision": entry.revision,
        "answer": cast(AnswerWord, ANSWER_WORDS[entry.mark.answer]),
    }
    if entry.replaces:
        row["replaces"] = [_format_id(stamp) for stamp in entry.replaces]
    if entry.mark.note:
        row["note"] = entry.mark.note
    if entry.mark.quote and entry.mark.quote.text:
        row["quote"] = _quote_row(entry.mark.quote)
    if entry.mark.side_by_side:
        row["side_by_side"] = True
    if not entry.blind:
        row["not_blind"] = True
    if entry.provenance != Provenance.GENUINE:
        row["provenance"] = cast(ProvenanceWord, PROVENANCE_WORDS[entry.provenance])
    return row


def _read_mark(row: MarkRow) -> ReturnedMark:
    quote = _read_quote(row["quote"]) if "quote" in row else None
    return ReturnedMark(
        name=parse_id(row["id"]),
        time=row["time"],
        replaces=tuple(map(parse_id, row.get("replaces", ()))),
        alias=row["alias"],
        criterion=row["criterion"],
        revision=row["revision"],
        mark=Mark(
            answer=_ANSWERS[row["answer"]],
            note=row.get("note", ""),
            quote=quote,
            side_by_side=row.get("side_by_side", False),
        ),
        blind=not row.get("not_blind", False),
        provenance=_PROVENANCES[row.get("provenance", "genuine")],
    )


def _quote_row(quote: Quote) -> QuoteRow:
    row: QuoteRow = {"text": quote.text}
    if quote.before:
        row["before"] = quote.before
    if quote.after:
        row["after"] = quote.after
    if quote.file:
        row["file"] = quote.file
    if quote.place:
        row["place"] = quote.place
    return row


def _read_quote(row: QuoteRow) -> Quote:
    return Quote(
        text=row["text"],
        before=row.get("before", ""),
        after=row.get("after", ""),
        file=row.get("file", ""),
        place=row.get("place", ""),
    )


def _estimate_row(entry: ReturnedEstimate) -> EstimateRow:
    row: EstimateRow = {"id": _format_id(entry.name), "edits": entry.edits, "task": entry.task}
    estimate = entry.estimate
    if estimate is None:
        return row
    row["hours"] = f"{estimate.hours:f}"
    if estimate.low is not None:
        row["low"] = f"{estimate.low:f}"
    if estimate.high is not None:
        row["high"] = f"{estimate.high:f}"
    if estimate.steps:
        row["steps"] = [(step, f"{hours:f}") for step, hours in estimate.steps]
    if estimate.note:
        row["note"] = estimate.note
    if estimate.provenance != Provenance.GENUINE:
        row["provenance"] = cast(ProvenanceWord, PROVENANCE_WORDS[estimate.provenance])
    return row


def _read_returned_estimate(row: EstimateRow) -> ReturnedEstimate:
    return ReturnedEstimate(
        name=parse_id(row["id"]), edits=row["edits"], task=row["task"], estimate=_read_estimate(row)
    )


def _read_estimate(row: EstimateRow) -> Estimate | None:
    if "hours" not in row:
        return None
    return Estimate(
        rater=None,
        hours=Decimal(row["hours"]),
        provenance=_PROVENANCES[row.get("provenance", "genuine")],
        low=Decimal(row["low"]) if "low" in row else None,
        high=Decimal(row["high"]) if "high" in row else None,
        steps=tuple((step, Decimal(hours)) for step, hours in row.get("steps", ())),
        note=row.get("note", ""),
    )


def _flag_row(entry: ReturnedFlag) -> FlagRow:
    row: FlagRow = {
        "id": _format_id(entry.name),
        "edits": entry.edits,
        "task": entry.task,
        "criterion": entry.criterion,
        "revision": entry.revision,
    }
    if entry.flag:
        row["reason"] = cast(Reason, entry.flag.reason)
        if entry.flag.note:
            row["note"] = entry.flag.note
        if entry.flag.wording:
            row["wording"] = entry.flag.wording
    return row


def _read_flag(row: FlagRow) -> ReturnedFlag:
    flag = Flag(row["reason"], row.get("note", ""), row.get("wording", "")) if "reason" in row else None
    return ReturnedFlag(
        name=parse_id(row["id"]),
        edits=row["edits"],
        task=row["task"],
        criterion=row["criterion"],
        revision=row["revision"],
        flag=flag,
    )


def _remark_row(entry: ReturnedRemark) -> RemarkRow:
    kind: RemarkWord = entry.kind.value
    return {"id": _format_id(entry.name), "edits": entry.edits, "kind": kind, "about": entry.about, "text": entry.text}


def _read_remark(row: RemarkRow) -> ReturnedRemark:
    return ReturnedRemark(parse_id(row["id"]), row["edits"], RemarkKind(row["kind"]), row["about"], row["text"])
