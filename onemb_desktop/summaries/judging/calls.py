"""Calls in words: as rows of a list, and one in full."""

import json
from collections.abc import Mapping
from typing import Any

from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.judging.calls import Call, CallRow, CallVerdict, ConnectionTest, FailureCause
from onemb_desktop.domain.judging.judges import Usage
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.terms import Answer
from onemb_desktop.summaries.documents import describe_omissions, quote_with_place
from onemb_desktop.summaries.judging.judges import format_cost
from onemb_desktop.summaries.parts.answers import answer_name
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Tone
from onemb_desktop.summaries.parts.times import to_the_second


def describe_cause(cause: FailureCause) -> str:
    return {
        FailureCause.UNREADABLE: tr("no usable reply"),
        FailureCause.NOT_A_LEVEL: tr("an answer that is not on the scale"),
        FailureCause.CONFLICTING: tr("conflicting verdicts"),
        FailureCause.ECHOED: tr("verdict copied from the response"),
        FailureCause.MISSING_ID: tr("criterion left out of the reply"),
        FailureCause.REFUSED: tr("the model refused"),
        FailureCause.CUT_OFF: tr("reply cut off at the token limit"),
        FailureCause.TOO_LONG: tr("too long for the model"),
        FailureCause.NOTHING_TO_READ: tr("nothing that the judge can read"),
        FailureCause.NOT_A_REPLY: tr("the server sent something else"),
        FailureCause.RATE_LIMITED: tr("too many requests"),
        FailureCause.SERVER_ERROR: tr("server error"),
        FailureCause.NO_ANSWER: tr("connection stalled or dropped"),
        FailureCause.REJECTED: tr("request rejected"),
        FailureCause.NO_MAJORITY: tr("the panel could not decide"),
        FailureCause.STOPPED: tr("stopped the run"),
        FailureCause.MODERATED: tr("blocked by the provider's content filter"),
        FailureCause.NOT_RUN: tr("not run before its batch expired or was cancelled"),
        FailureCause.OUTDATED: tr("the request has changed since it was sent"),
    }[cause]


# The list of calls


def call_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Task")),
        Column(tr("Response"), tr("Its number in the project, and the run if not the first."), numeric=True),
        Column(tr("Criterion")),
        Column(tr("Outcome")),
        Column(tr("Tokens"), tr("In, cached included, and out."), numeric=True),
        Column(tr("Cost"), numeric=True),
        Column(tr("Seconds"), numeric=True),
    )


def call_cells(call: CallRow) -> tuple[Cell, ...]:
    later_run = tr("run {n}", n=call.repeat) if call.repeat > 1 else ""
    return (
        Cell(call.task),
        Cell(str(call.response or "–"), aside=later_run, order=call.response),
        Cell(call.criterion) if call.criterion else DASH,
        _outcome_cell(call.cause),
        _tokens_cell(call.usage) if call.usage else DASH,
        Cell(format_cost(call.cost), order=float(call.cost.amount)) if call.cost else DASH,
        Cell(f"{call.seconds:.1f}", order=call.seconds),
    )


def _outcome_cell(cause: FailureCause | None) -> Cell:
    if cause is None:
        return Cell(tr("answered"), tone=Tone.MUTED)
    return Cell(describe_cause(cause), tone=Tone.BAD)


def _tokens_cell(usage: Usage) -> Cell:
    all_input = usage.input + usage.cached
    return Cell(f"{all_input:,} + {usage.output:,}", order=all_input + usage.output)


# One call


def describe_call(call: CallRow) -> str:
    """Say in one line when a call was made, what it took and how it ended."""
    parts = [
        tr("Call {n}, run {run}", n=call.id, run=call.repeat),
        to_the_second(call.time),
        tr("{seconds:.1f} s", seconds=call.seconds),
    ]
    if call.usage:
        tokens = tr(
            "{read:,} tokens in, {cached:,} cached, {written:,} out",
            read=call.usage.input,
            cached=call.usage.cached,
            written=call.usage.output,
        )
        parts.append(tokens)
        if call.usage.cache_write:
            parts.append(tr("{n:,} written to the cache", n=call.usage.cache_write))
    if call.cost:
        parts.append(format_cost(call.cost))
    if call.model_version:
        parts.append(tr("answered by {model}", model=call.model_version))
    if call.cause:
        parts.append(describe_cause(call.cause))
    return " · ".join(parts)


def format_request(body: Mapping[str, Any]) -> str:
    """Lay a request out for reading: each message as text, then every other field as JSON."""
    sections = []
    if "system" in body:
        sections.append(_section("system", _message_text(body["system"])))
    for message in body["messages"]:
        sections.append(_section(message["role"], _message_text(message["content"])))
    settings = {name: value for name, value in body.items() if name not in ("system", "messages")}
    sections.append(_section(tr("Settings"), json.dumps(settings, ensure_ascii=False, indent=2)))
    return "\n\n".join(sections)


def _section(heading: str, text: str) -> str:
    return f"── {heading} ──\n{text}"


def _message_text(content: str | list[dict[str, Any]]) -> str:
    if isinstance(content, str):
        return content
    return "".join(block["text"] if "text" in block else f" [{tr('a picture')}]\n" for block in content)


def verdict_lines(call_verdict: CallVerdict, *, quote_found: bool) -> list[str]:
    """List the criterion, the answer, the reason and the quote, each where there is one."""
    verdict = call_verdict.verdict
    if verdict.cause:
        answer = tr("Unscored: {cause}", cause=describe_cause(verdict.cause))
    else:
        answer = answer_name(verdict.answer, call_verdict.scale, penalty=call_verdict.penalty)
    lines = [call_verdict.criterion] if call_verdict.criterion else []
    lines.append(tr("Verdict: {answer}", answer=answer))
    if verdict.reason:
        lines.append(tr("Reason: {reason}", reason=verdict.reason))
    if verdict.quote:
        quote = quote_with_place(verdict.quote)
        if not quote_found:
            quote += " " + tr("(not found in the response)")
        lines.append(quote)
    return lines


def blindness_warning() -> str:
    return tr(
        "You have yet to finish marking this response. Once you have read this call, your later marks on it are not"
        " blind, and are left out of the agreement figures."
    )


def describe_connection_test(test: ConnectionTest) -> str:
    if test.problem:
        return test.problem
    if test.verdict is None:
        return trn(
            "The server lists {n} model. Choose one.", "The server lists {n} models. Choose one.", len(test.models)
        )
    if test.verdict.cause:
        return tr("The server answered, but not with a verdict: {cause}.", cause=describe_cause(test.verdict.cause))
    if test.verdict.answer is Answer.YES:
        return tr("It works: the model judged an easy example rightly.")
    return tr("The connection works, but the model judged an easy example wrongly.")


def describe_what_was_not_sent(call: Call) -> list[str]:
    if call.omissions or not call.left_out:
        return describe_omissions(call.omissions)
    return [tr("Files not sent ({n}): {names}", n=len(call.left_out), names=first_few(call.left_out))]
