"""A run in words: what it will send and cost, how it is going, and how it ended."""

from onemb_desktop.domain.documents import GapKind
from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.judging.calls import FailureCause
from onemb_desktop.domain.judging.judges import JudgeConfig
from onemb_desktop.domain.judging.runs import Destination, Forecast, RunState, VersionChange
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.documents import describe_omitted
from onemb_desktop.summaries.judging.calls import describe_cause
from onemb_desktop.summaries.judging.judges import describe_unknown_cost, format_cost, spend
from onemb_desktop.summaries.parts.numerals import time_left
from onemb_desktop.summaries.parts.tables import Headline

# Before a run


def disclosures(forecast: Forecast) -> list[str]:
    """Say what leaves this computer, for each address that it goes to."""
    return [_disclose(destination, kinds) for destination, kinds in forecast.sends.items() if destination.is_remote]


def connection_test_disclosure(destination: Destination, config: JudgeConfig) -> str:
    return _disclose(destination, {"example", "tuning"} if config.examples else {"example"})


def _disclose(destination: Destination, kinds_sent: set[str]) -> str:
    names = {
        "example": tr("a built-in example"),
        "prompt": tr("the tasks' prompts"),
        "attachments": tr("their attachments"),
        "reference_answer": tr("the reference answers"),
        "response": tr("the responses with their files"),
        "criterion": tr("the criteria"),
    }
    things = tr(", ").join(name for kind, name in names.items() if kind in kinds_sent)
    address = destination.endpoint.address
    if destination.is_forwarded:
        sentences = [
            tr(
                "This sends {things} to {address}, which passes them on to Ollama's cloud.",
                things=things,
                address=address,
            )
        ]
    else:
        sentences = [
            tr("This sends {things} to {address}, with your key for that address.", things=things, address=address)
        ]
    if "tuning" in kinds_sent:
        sentences.append(tr("The judge's examples go too, with their answers and explanations. No other mark does."))
    else:
        sentences.append(tr("No mark, note or expert's name is sent."))
    if address.startswith("http:") and not destination.is_forwarded:
        sentences.append(tr("The connection is not encrypted."))
    return " ".join(sentences)


def forecast_headline(forecast: Forecast) -> Headline:
    cautions = []
    if forecast.too_long:
        cautions.append(tr("Too long for the context size, and so not sent: {n:,}.", n=forecast.too_long))
    if forecast.unreadable:
        cautions.append(
            tr(
                "Calls with nothing that the judge can read, which are not made and stay unscored: {n:,}.",
                n=forecast.unreadable,
            )
        )
    cautions += [describe_omitted(kind, list(files.values())) for kind, files in forecast.omitted.items()]
    if GapKind.NO_ROOM in forecast.omitted:
        cautions.append(tr("To send more of each file, copy the judge with a larger context size."))
    if forecast.with_thinking:
        cautions.append(
            tr(
                "Responses that begin with a model's thinking, and are sent with it: {n:,}.",
                n=len(forecast.with_thinking),
            )
        )
    cautions += forecast.notes
    if not forecast.calls:
        return Headline(tr("No call is needed."), figures=_explain_no_calls(forecast), cautions=tuple(cautions))
    basis = tr(
        "Roughly {read:,} tokens in and {written:,} out.", read=forecast.input_tokens, written=forecast.output_tokens
    )
    if forecast.pictures:
        basis += " " + trn("That counts {n} picture.", "That counts {n} pictures.", forecast.pictures)
    if forecast.worst_cost:
        basis += " " + tr(
            "A budget must cover the worst case, {cost}, or only a part is sent. A shorter longest reply lowers that.",
            cost=format_cost(forecast.worst_cost),
        )
    if not disclosures(forecast):
        basis += " " + tr("Nothing leaves this computer.")
    return Headline(
        trn("{n} call.", "{n} calls.", forecast.calls),
        figures=_describe_expected_cost(forecast),
        basis=basis,
        cautions=tuple(cautions),
    )


def _explain_no_calls(forecast: Forecast) -> str:
    if forecast.derived:
        return tr("The panel's verdicts follow from those that its members have given.")
    if forecast.jobs:
        return ""  # the caution says why
    return tr("Nothing is left in this scope. Only responses and criteria that have a text are taken.")


def _describe_expected_cost(forecast: Forecast) -> str:
    sentences = []
    if forecast.cost and forecast.is_batch:
        sentences.append(tr("About {cost}, at half price.", cost=spend(forecast.cost)))
    elif forecast.cost:
        sentences.append(tr("About {cost}, with a fifth added for retries.", cost=spend(forecast.cost)))
    if forecast.unpriced:
        sentences.append(tr("No prices are entered for {models}.", models=", ".join(forecast.unpriced)))
    return " ".join(sentences)


# During and after a run


def describe_progress(state: RunState, *, collecting: bool) -> str:
    parts = [
        tr("{done:,} of {all:,} calls", done=state.done, all=max(state.total, state.done)),
        describe_results(state, collecting=collecting),
    ]
    if seconds := state.seconds_left:
        parts.append(time_left(seconds))
    return " · ".join(parts)


def describe_version_change(change: VersionChange) -> str:
    return tr(
        "The model behind {judge} has changed: its server reported {before} at first, and now reports {now}. A finding"
        " holds only for the version that was audited.",
        judge=change.judge,
        before=quoted(change.before),
        now=quoted(change.now),
    )


def outcome_headline(state: RunState, *, collecting: bool) -> Headline:
    results = describe_results(state, collecting=collecting)
    changes = tuple(map(describe_version_change, state.version_changes))
    if state.batched:
        results += " · " + tr("{n:,} in a batch", n=state.batched)
        basis = tr(
            "You can close onemb. The results take up to a day. Until you collect them, leave the tasks as they are."
        )
        cautions = (*changes, describe_failures(state)) if state.failures else changes
        return Headline(state.stopped or tr("The batch is sent."), results, basis, cautions)
    if state.complete:
        return Headline(tr("The run is finished."), figures=results, cautions=changes)
    return Headline(
        state.stopped or tr("The run ended with gaps."),
        figures=results,
        basis=tr("What arrived is saved. Running again takes up only what is left."),
        cautions=(*changes, describe_failures(state)) if state.failures else changes,
    )


def describe_results(state: RunState, *, collecting: bool) -> str:
    if collecting:
        parts = [trn("{n} response", "{n} responses", state.stored)]
    else:
        parts = [trn("{n} verdict", "{n} verdicts", state.stored)]
    if state.cut_off:
        parts.append(tr("{n:,} of them cut off or refused", n=state.cut_off))
    unjudged = state.failures[FailureCause.NOT_RUN] + state.failures[FailureCause.OUTDATED]
    if unjudged:
        parts.append(tr("{n:,} to ask again", n=unjudged))
    if failed := state.failures.total() - unjudged:
        parts.append(tr("{n:,} failed", n=failed) if collecting else tr("{n:,} unscored", n=failed))
    if state.spend:
        parts.append(tr("{cost} spent", cost=spend(state.spend)))
    if state.unknown_cost:
        parts.append(describe_unknown_cost(state.unknown_cost))
    if state.budget:
        parts.append(tr("budget {amount}", amount=format_cost(state.budget)))
    return " · ".join(parts)


def describe_failures(state: RunState) -> str:
    text = tr("; ").join(f"{describe_cause(cause)}: {count:,}" for cause, count in state.failures.most_common())
    if FailureCause.NOTHING_TO_READ in state.failures:
        text = tr("Pictures and scans need a judge that sees pictures.") + " " + tr("Unscored: {cause}", cause=text)
    else:
        text = tr("Why: {causes}.", causes=text)
    if state.refusal and FailureCause.REJECTED in state.failures:
        text += " " + tr("The server says: {message}", message=state.refusal)
    return text
