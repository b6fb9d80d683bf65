"""Batches and files of requests in words."""

from collections.abc import Sequence

from onemb_desktop.domain.errors import first_few, quoted
from onemb_desktop.domain.judging.batches import BatchState, ProviderBatch, RepliesRead, RequestsWritten, WaitingBatch
from onemb_desktop.domain.judging.runs import Forecast
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.judging.calls import describe_cause
from onemb_desktop.summaries.judging.judges import format_cost
from onemb_desktop.summaries.judging.runs import (
    describe_failures,
    describe_results,
    describe_version_change,
    forecast_headline,
)
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Headline, Table
from onemb_desktop.summaries.parts.times import to_the_minute


def describe_batches_out(judge: str, batches: Sequence[ProviderBatch]) -> Headline:
    if all(batch.state is BatchState.HELD for batch in batches):
        return Headline(
            tr("{judge} has a batch with replies to tasks that have changed.", judge=judge),
            tr("The others are stored. Collect again to drop these or, once the change is undone, to use them."),
        )
    requests = trn("{n} request", "{n} requests", sum(batch.requests for batch in batches))
    sent = to_the_minute(batches[0].created)
    sentences = [tr("Sent {time}. A provider takes up to a day, and keeps the results for about a month.", time=sent)]
    if any(batch.state is BatchState.UNCONFIRMED for batch in batches):
        sentences.append(tr("The sending was cut short. Collecting finds out whether it arrived."))
    return Headline(tr("{judge} has {requests} out as a batch.", judge=judge, requests=requests), " ".join(sentences))


def batches_table(batches: Sequence[ProviderBatch]) -> Table:
    states = {
        BatchState.UNCONFIRMED: tr("not confirmed"),
        BatchState.OUT: tr("to be collected"),
        BatchState.HELD: tr("collected, but for changed tasks"),
        BatchState.COLLECTED: tr("collected"),
        BatchState.NEVER_ARRIVED: tr("never arrived"),
        BatchState.GIVEN_UP: tr("given up"),
    }
    columns = (
        Column(tr("Sent")),
        Column(tr("The provider's id")),
        Column(tr("State")),
        Column(tr("Requests"), numeric=True),
        Column(tr("Cost at worst"), numeric=True),
    )
    rows = tuple(
        (
            Cell(to_the_minute(batch.created)),
            Cell(batch.remote_id or "–"),
            Cell(states[batch.state]),
            Cell(f"{batch.requests:,}"),
            Cell(format_cost(batch.worst_cost)) if batch.worst_cost else DASH,
        )
        for batch in batches
    )
    return Table(tr("Batches"), columns, rows, empty=tr("This judge has sent no batch."))


def giving_up_warning() -> str:
    return tr(
        "onemb will stop waiting, and can then never collect these results. The provider may still charge for them,"
        " and running again pays anew. Give up only a batch that is lost."
    )


def replies_headline(read: RepliesRead) -> Headline:
    state = read.state
    basis = [_describe_waiting(waiting) for waiting in read.waiting if not (waiting.problem or waiting.is_held)]
    for file, requests in sorted(read.unanswered.items()):
        basis.append(tr("Requests in {file} that have no reply yet: {n:,}.", file=file, n=requests))
    if read.repeated:
        basis.append(tr("Passed over, as read or judged before: {n:,}.", n=read.repeated))
    if any(waiting.problem for waiting in read.waiting) and not state.done:
        basis.append(tr("If it is lost for good, give it up under More › Batches, or with --give-up."))
    if state.failures and not (read.waiting or read.unanswered):
        basis.append(tr("Running again takes up only what is left."))
    cautions = [*map(describe_version_change, state.version_changes), *read.notes]
    cautions += dict.fromkeys(waiting.problem for waiting in read.waiting if waiting.problem)
    if state.failures:
        cautions.append(describe_failures(state))
    if read.outdated_tasks:
        cautions.append(describe_outdated(read))
    if read.foreign:
        cautions.append(tr("Not replies to this judge's requests, and so left out: {n:,}.", n=read.foreign))
    has_results = state.done or state.failures
    figures = describe_results(state, collecting=False) if has_results else ""
    return Headline(_finding(read), figures, " ".join(basis), tuple(cautions))


def describe_outdated(read: RepliesRead) -> str:
    titles = [quoted(title, 50) for title in read.outdated_tasks.values()]
    return tr("These tasks have changed since they were sent: {tasks}.", tasks=first_few(titles))


def _finding(read: RepliesRead) -> str:
    if any(waiting.problem or waiting.is_held for waiting in read.waiting):
        return tr("A batch is still open.")
    if read.waiting and all(waiting.is_cancelled for waiting in read.waiting):
        return tr("The batch is being stopped.")
    if read.waiting:
        return tr("Some results are still to come.") if read.state.done else tr("The results are not ready.")
    if read.unanswered and read.state.done:
        return tr("Some results are still to come.")
    if read.state.failures or read.foreign or (read.notes and not read.state.done):
        return tr("The replies are read, with gaps.")
    return tr("The replies are stored.") if read.state.done else tr("There is nothing new.")


def _describe_waiting(waiting: WaitingBatch) -> str:
    if waiting.is_cancelled:
        return tr("The provider is cancelling a batch. Collect again in some minutes for what it had finished.")
    return tr("A batch has {done:,} of {all:,} requests done.", done=waiting.finished, all=waiting.batch.requests)


def requests_forecast_headline(forecast: Forecast) -> Headline:
    of_a_run = forecast_headline(forecast)
    if not forecast.calls:
        return of_a_run
    return Headline(
        trn("{n} request", "{n} requests", forecast.calls),
        basis=tr(
            "Nobody is called. The file holds the tasks, the responses and the criteria, so guard it as you do them."
        ),
        cautions=of_a_run.cautions,
    )


def requests_headline(written: RequestsWritten) -> Headline:
    requests = trn("{n} request", "{n} requests", written.requests)
    cautions = [
        tr("Left out ({cause}): {n:,}.", cause=describe_cause(cause), n=count)
        for cause, count in written.not_asked.items()
    ]
    return Headline(
        tr("Wrote {requests} to {file}.", requests=requests, file=written.path.name),
        tr("Run them as a batch, and then have onemb read the replies. Until then, leave the rubrics as they are."),
        cautions=(*cautions, *written.warnings),
    )
