"""How far a sample's batches have come, and whether the marking can stop."""

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.finding import Finding
from onemb_desktop.analysis.agreement.fitness.uses import Fitness, Use
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.random_sample import BatchProgress
from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.agreement.shared_columns import finding_cell, use_names
from onemb_desktop.summaries.parts.names import listed
from onemb_desktop.summaries.parts.numerals import about_hours, cell, count, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table

_MOST_JUDGES_NAMED = 4


def headline(result: Agreement) -> Headline | None:
    """Say whether to go on marking. None without a sample in batches, or once they are all finished."""
    progress = result.sample.batches
    if progress is None or progress.finished == BATCHES:
        return None
    settled = [_with_outcome(judge) for judge in result.judges if judge.settled_by]
    unsettled = [judge.judge for judge in result.judges if not judge.settled_by]
    position = {"batch": progress.finished, "batches": BATCHES}
    if progress.stopped:
        return Headline(
            tr("You stopped the marking after batch {batch} of {batches}.", **position), _still_open(result)
        )
    if not progress.finished:
        finding = tr("Batch 1 of {batches} is being marked.", batches=BATCHES)
        return Headline(finding, _marking_ahead(progress), _needs_verdicts(result))
    if not settled:
        finding = tr("Batch {batch} of {batches}: not settled.", **position)
        return Headline(finding, _marking_ahead(progress), _needs_verdicts(result))
    saving = tr("Stopping saves about {hours} hours of marking.", hours=about_hours(progress.hours_to_last))
    if not unsettled:
        outcomes = tr("For marking criteria: {judges}.", judges=first_few(settled, _MOST_JUDGES_NAMED))
        return Headline(
            tr("Batch {batch} of {batches}: settled. You can stop.", **position),
            f"{outcomes} {saving}",
            _still_open(result),
        )
    finding = tr(
        "Batch {batch} of {batches}: marking criteria is settled for {settled}, and not for {unsettled}.",
        settled=first_few(settled, _MOST_JUDGES_NAMED),
        unsettled=first_few(unsettled, _MOST_JUDGES_NAMED),
        **position,
    )
    return Headline(finding, f"{_marking_ahead(progress)} {saving}")


def _with_outcome(judge: JudgeAudit) -> str:
    if judge.uses[Use.MARKING] is Fitness.QUALIFIED:
        return tr("{judge} (meets the bar, with exceptions)", judge=judge.judge)
    if judge.finding is Finding.MEETS:
        return tr("{judge} (meets the bar)", judge=judge.judge)
    return tr("{judge} (falls short)", judge=judge.judge)


def can_stop(result: Agreement) -> bool:
    progress = result.sample.batches
    return progress is not None and progress.is_under_way and any(judge.settled_by for judge in result.judges)


def _marking_ahead(progress: BatchProgress) -> str:
    return tr(
        "About {hours} more hours of marking finish batch {batch} ({responses}).",
        hours=about_hours(progress.hours_to_next),
        batch=progress.finished + 1,
        responses=trn("{n} response", "{n} responses", progress.left_in_next),
    )


def _needs_verdicts(result: Agreement) -> str:
    """Say that a look also takes a judge, where that is lacking."""
    if result.judges and not any(judge.unjudged for judge in result.judges):
        return ""
    return tr("A batch can settle a judge only once the judge has been run on it.")


def _still_open(result: Agreement) -> str:
    """Name the uses that are unsettled, judge by judge."""
    titles = use_names()
    sentences = []
    for judge in result.judges[:_MOST_JUDGES_NAMED]:
        if uses := [titles[use] for use, fitness in judge.uses.items() if fitness is Fitness.UNSETTLED]:
            sentences.append(
                tr("{judge} stays unsettled for {uses}.", judge=judge.judge, uses=listed(uses, tr(" and ")))
            )
    if any(Fitness.UNSETTLED in judge.uses.values() for judge in result.judges[_MOST_JUDGES_NAMED:]):
        sentences.append(tr("Other judges stay unsettled too."))
    return " ".join(sentences)


def before_stopping(result: Agreement) -> str:
    """Say what stopping now would do, and what it would leave unsettled."""
    progress = result.sample.batches
    assert progress
    effect = tr(
        "The sample then ends after batch {batch}, and corrected scores rest on those batches alone. Tell the experts"
        " to stop: marks that still arrive count in the audit, and can change an answer. You can go on later.",
        batch=progress.finished,
    )
    return f"{_still_open(result) or tr('Nothing stays unsettled.')}\n\n{effect}"


def voided_guarantee(result: Agreement, judge: JudgeAudit) -> list[str]:
    """Say why the looks no longer hold the chance of a false pass to that of one test, if they do not."""
    progress = result.sample.batches
    if progress is None:
        return []
    cautions = []
    if progress.bar != result.bar:
        cautions.append(
            tr(
                "The sample was drawn for a bar of {bar}. With another bar, stopping early no longer guards against a"
                " false pass.",
                bar=plain(progress.bar),
            )
        )
    if judge.settled_by is None and judge.looks and judge.looks[-1].finding is not Finding.NOT_ENOUGH:
        cautions.append(
            tr(
                "Batch {batch} settled the finding the other way, but all the marks together contradict it, and the"
                " finding follows them.",
                batch=judge.looks[-1].batch,
            )
        )
    elif judge.settled_by is None and progress.went_past:
        cautions.append(
            tr(
                "The five batches did not settle the finding, so it rests on further marks too. That makes a false"
                " pass a little likelier."
            )
        )
    return cautions


def looks_table(judge: JudgeAudit) -> Table:
    """List the looks that were taken, each with its own interval."""
    columns = (
        Column(tr("After batch")),
        Column(tr("κ (this look's interval)"), tr("Wider than a 95% interval, to allow for five looks."), numeric=True),
        Column(tr("Tasks"), numeric=True),
        Column(tr("Finding")),
    )
    rows = tuple(
        (Cell(str(look.batch)), cell(look.kappa), count(look.tasks), finding_cell(look.finding)) for look in judge.looks
    )
    return Table(tr("After each batch of the sample"), columns, rows)
