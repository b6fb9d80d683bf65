"""Judges, runs and calls, in words."""

import json
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.judging.calls import CallRow, CallVerdict, ConnectionTest, FailureCause
from onemb_desktop.domain.judging.judges import Endpoint, JudgeConfig, JudgeTally, PanelConfig
from onemb_desktop.domain.judging.runs import Forecast, RunState
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.terms import Answer
from onemb_desktop.summaries.parts.answers import answer_names
from onemb_desktop.summaries.parts.numerals import count, money, percent, time_left
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone

_NONE = Cell("–", tone=Tone.MUTED)


def cause(why: FailureCause) -> str:
    return {
        FailureCause.UNREADABLE: tr("no usable reply"),
        FailureCause.CONFLICTING: tr("conflicting verdicts"),
        FailureCause.ECHOED: tr("verdict copied from the response"),
        FailureCause.MISSING_ID: tr("criterion left out of the reply"),
        FailureCause.REFUSED: tr("the model refused"),
        FailureCause.CUT_OFF: tr("reply cut off at the token limit"),
        FailureCause.TOO_LONG: tr("too long for the model"),
        FailureCause.NOT_A_REPLY: tr("the server sent something else"),
        FailureCause.RATE_LIMITED: tr("too many requests"),
        FailureCause.SERVER_ERROR: tr("server error"),
        FailureCause.NO_ANSWER: tr("connection stalled or dropped"),
        FailureCause.REJECTED: tr("request rejected"),
        FailureCause.NO_MAJORITY: tr("the panel could not decide"),
        FailureCause.STOPPED: tr("stopped the run"),
    }[why]


def spend(totals: Mapping[str, Decimal]) -> str:
    """Small sums keep four decimals, since one call costs a fraction of a cent."""
    return tr(" and ").join(
        money(amount, code, always_cents=True, places=4 if amount < 1 and amount != round(amount, 2) else 2)
        for code, amount in totals.items()
    )


def _unknown(calls: int) -> str:
    return trn("{n} call of unknown cost", "{n} calls of unknown cost", calls)


def describe(tally: JudgeTally, everyone: Sequence[JudgeTally]) -> str:
    config, names = tally.judge.config, {one.judge.id: one.judge.name for one in everyone}
    if isinstance(config, JudgeConfig):
        endpoint = config.model.endpoint
        return tr(
            "{model} on {host}",
            model=config.model.name,
            host=tr("this computer") if endpoint.is_local else endpoint.host,
        )
    if isinstance(config, PanelConfig):
        members = tr(", ").join(names[id_] for id_ in config.members)
        if config.arbiter:
            return tr("{members}; {arbiter} decides", members=members, arbiter=names[config.arbiter])
        return tr("Majority of {members}", members=members)
    return tr("Imported verdicts")


def table(tallies: Sequence[JudgeTally]) -> Table:
    columns = (
        Column(tr("Judge")),
        Column(tr("What it is")),
        Column(tr("Verdicts"), tr("Yes and no verdicts of the first run, which is the one audited."), True),
        Column(tr("Unscored"), tr("Criteria with no usable verdict. Running again takes them up."), True),
        Column(
            tr("Consistency"),
            tr("Of the criteria judged in more than one run, the share on which all runs agree."),
            True,
        ),
        Column(
            tr("Spent"), tr("At the prices entered when each call was made. A panel's members have their own."), True
        ),
    )
    rows = tuple(
        (
            Cell(one.judge.name),
            Cell(describe(one, tallies), tone=Tone.MUTED),
            count(one.verdicts),
            count(one.unscored),
            _NONE
            if one.consistency is None
            else Cell(percent(one.consistency), tr("({n} runs)", n=one.runs), order=one.consistency),
            Cell(spend(one.spend) or "–", "+ " + _unknown(one.unknown_cost) if one.unknown_cost else ""),
        )
        for one in tallies
    )
    return Table(tr("Judges"), columns, rows)


def disclosure(endpoint: Endpoint, sends: set[str]) -> str:
    """What leaves this computer, and for where."""
    names = {
        "example": tr("a built-in example"),
        "prompt": tr("the tasks' prompts"),
        "reference_answer": tr("the reference answers"),
        "response": tr("the responses with their files"),
        "criterion": tr("the criteria"),
    }
    things = tr(", ").join(text for name, text in names.items() if name in sends)
    text = tr(
        "This sends {things} to {address}, with your key for that address. No mark, note or expert's name is sent.",
        things=things,
        address=endpoint.address,
    )
    return f"{text} {tr('The connection is not encrypted.')}" if endpoint.address.startswith("http:") else text


def disclosures(expected: Forecast) -> list[str]:
    return [disclosure(endpoint, sends) for endpoint, sends in expected.sends.items() if not endpoint.is_local]


def forecast(expected: Forecast) -> Lead:
    long = (
        (tr("Too long for the context size, and so not sent: {n:,}.", n=expected.too_long),)
        if expected.too_long
        else ()
    )
    if not expected.calls:
        derived = tr("The panel's verdicts follow from those that its members have given.")
        nothing = tr("Nothing is left in this scope. Only responses and criteria that have a text are taken.")
        return Lead(tr("No call is needed."), derived if expected.derived else "" if long else nothing, "", long)
    calls = trn("{n} call.", "{n} calls.", expected.calls)
    cost = tr("About {cost}, with a fifth added for retries.", cost=spend(expected.cost)) if expected.cost else ""
    if expected.unpriced:
        cost = f"{cost} {tr('No prices are entered for {models}.', models=', '.join(expected.unpriced))}".strip()
    tokens = tr(
        "Roughly {read:,} tokens in and {written:,} out.", read=expected.input_tokens, written=expected.output_tokens
    )
    local = [tr("Nothing leaves this computer.")] if not disclosures(expected) else []
    return Lead(calls, cost, " ".join([tokens, *local]), (*long, *expected.notes))


def _results(state: RunState, collecting: bool) -> str:
    parts = [
        trn("{n} response", "{n} responses", state.stored)
        if collecting
        else trn("{n} verdict", "{n} verdicts", state.stored)
    ]
    if state.cut_off:
        parts.append(tr("{n:,} of them cut off or refused", n=state.cut_off))
    if failed := state.failures.total():
        parts.append(tr("{n:,} failed", n=failed) if collecting else tr("{n:,} unscored", n=failed))
    if state.spend:
        parts.append(tr("{cost} spent", cost=spend(state.spend)))
    if state.unknown_cost:
        parts.append(_unknown(state.unknown_cost))
    if state.budget:
        parts.append(tr("budget {amount}", amount=spend({state.budget.currency: state.budget.amount})))
    return " · ".join(parts)


def progress(state: RunState, *, collecting: bool) -> str:
    calls = tr("{done:,} of {all:,} calls", done=state.done, all=max(state.total, state.done))
    left = [time_left(seconds)] if (seconds := state.seconds_left) else []
    return " · ".join([calls, _results(state, collecting), *left])


def outcome(state: RunState, *, collecting: bool) -> Lead:
    causes = tr("; ").join(f"{cause(why)}: {n:,}" for why, n in state.failures.most_common())
    if state.refusal and FailureCause.REJECTED in state.failures:
        causes += " " + tr("The server says: {message}", message=state.refusal)
    if state.complete:
        return Lead(tr("The run is finished."), _results(state, collecting))
    again = tr("What arrived is saved. Running again takes up only what is left.")
    finding = state.stopped or tr("The run ended with gaps.")
    return Lead(finding, _results(state, collecting), again, (causes,) if causes else ())


def call_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Task")),
        Column(tr("Response"), tr("Its number in the project, and the run if not the first."), True),
        Column(tr("Criterion")),
        Column(tr("Outcome")),
        Column(tr("Tokens"), tr("In, cached included, and out."), True),
        Column(tr("Cost"), numeric=True),
        Column(tr("Seconds"), numeric=True),
    )


def call_row(call: CallRow) -> tuple[Cell, ...]:
    usage, cost = call.usage, call.cost
    return (
        Cell(call.task),
        Cell(str(call.response or "–"), tr("run {n}", n=call.repeat) if call.repeat > 1 else "", order=call.response),
        Cell(call.criterion) if call.criterion else _NONE,
        Cell(cause(call.cause), tone=Tone.BAD) if call.cause else Cell(tr("answered"), tone=Tone.MUTED),
        Cell(f"{usage.input + usage.cached:,} + {usage.output:,}", order=usage.input + usage.cached + usage.output)
        if usage
        else _NONE,
        Cell(spend({cost.currency: cost.amount}), order=float(cost.amount)) if cost else _NONE,
        Cell(f"{call.seconds:.1f}", order=call.seconds),
    )


def call_facts(call: CallRow) -> str:
    usage = call.usage
    parts = (
        tr("Call {n}, run {run}", n=call.id, run=call.repeat),
        f"{call.time.astimezone():%Y-%m-%d %H:%M:%S}",
        tr("{seconds:.1f} s", seconds=call.seconds),
        usage
        and tr(
            "{read:,} tokens in, {cached:,} cached, {written:,} out",
            read=usage.input,
            cached=usage.cached,
            written=usage.output,
        ),
        call.cost and spend({call.cost.currency: call.cost.amount}),
        call.model_version and tr("answered by {model}", model=call.model_version),
        call.cause and cause(call.cause),
    )
    return " · ".join(part for part in parts if isinstance(part, str) and part)


def request(body: Mapping[str, Any]) -> str:
    """A request for reading: each message as text, then every other field as JSON."""

    def text(content: Any) -> str:
        return content if isinstance(content, str) else "".join(part["text"] for part in content)

    messages = [{"role": "system", "content": body["system"]}] if "system" in body else []
    rest = {name: value for name, value in body.items() if name not in ("system", "messages")}
    parts = [f"── {message['role']} ──\n{text(message['content'])}" for message in (*messages, *body["messages"])]
    return "\n\n".join([*parts, f"── {tr('Settings')} ──\n{json.dumps(rest, ensure_ascii=False, indent=2)}"])


def verdict(said: CallVerdict, *, found: bool) -> list[str]:
    """The criterion, the answer, the reason and the quote, each where there is one."""
    one = said.verdict
    answer = tr("Unscored: {cause}", cause=cause(one.cause)) if one.cause else answer_names(said.penalty)[one.answer]
    quote = f"“{one.quote.text}”" + ("" if found else " " + tr("(not found in the response)")) if one.quote else ""
    reason = one.reason and tr("Reason: {reason}", reason=one.reason)
    return [line for line in (said.criterion, tr("Verdict: {answer}", answer=answer), reason, quote) if line]


def blindness_warning() -> str:
    return tr(
        "You have yet to finish marking this response. Once you have read this call, your later marks on it are not"
        " blind, and are left out of the agreement figures."
    )


def trial(result: ConnectionTest) -> str:
    if result.problem:
        return result.problem
    if result.verdict is None:
        return trn(
            "The server lists {n} model. Choose one.", "The server lists {n} models. Choose one.", len(result.models)
        )
    if result.verdict.cause:
        return tr("The server answered, but not with a verdict: {cause}.", cause=cause(result.verdict.cause))
    if result.verdict.answer is Answer.YES:
        return tr("It works: the model judged an easy example rightly.")
    return tr("The connection works, but the model judged an easy example wrongly.")


def repricing(names: Sequence[str]) -> str:
    return (
        tr("Prices belong to a model at an address, so these also apply to: {names}.", names=", ".join(names))
        if names
        else ""
    )
