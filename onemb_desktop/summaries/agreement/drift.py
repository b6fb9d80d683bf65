"""Which version of a judge was audited, and how it does when it is checked again."""

from collections.abc import Iterable
from functools import partial

from onemb_desktop.analysis.agreement.cases import CaseKind, Pick
from onemb_desktop.analysis.agreement.fitness.drift import Drift, Recheck, VersionAudit
from onemb_desktop.domain.errors import first_few, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.agreement.blind_spots import describe_miss
from onemb_desktop.summaries.agreement.shared_columns import finding_cell, kappa_column
from onemb_desktop.summaries.parts.answers import NO_ANSWER
from onemb_desktop.summaries.parts.numerals import cell, count, fixed, per_hundred
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table, Tone


def _names(versions: Iterable[str]) -> str:
    return first_few([quoted(version) for version in versions])


def change_sentence(drift: Drift) -> str:
    """Say that the judge may not be the one that was audited. Empty where nothing suggests it."""
    if drift.got_worse:
        return tr("It has got worse since it was audited.")
    return tr("Its model has changed, and not every version is shown to be fit.") if drift.unchecked_versions else ""


def version_limit(drift: Drift) -> str:
    """Say which version a finding holds for. Empty where the server reported none."""
    audited = [audit.version for audit in drift.versions if audit.audit.n]
    if not audited:
        return ""
    if len(drift.versions) == 1:
        return tr(
            "It holds only for the model version {version}, as it was on {day}.",
            version=quoted(audited[0].name),
            day=audited[0].last_day.isoformat(),
        )
    sentences = [
        tr(
            "Its server changed the model, so its verdicts come from {n} versions. A finding holds only for the"
            " version audited, and the experts' marks cover {versions}.",
            n=len(drift.versions),
            versions=_names(version.name for version in audited),
        )
    ]
    if unchecked := drift.unchecked_versions:
        sentences.append(tr("Not shown to meet the bar by itself: {versions}.", versions=_names(unchecked)))
    return " ".join(sentences)


def versions_table(drift: Drift) -> Table:
    """Give the figures for each version, where there are several."""
    columns = (
        Column(tr("Version")),
        Column(tr("From")),
        Column(tr("Verdicts"), numeric=True),
        Column(tr("With a mark"), tr("Those that can be compared with the experts'."), numeric=True),
        kappa_column(),
        Column(tr("Gap in score"), tr("Its score less the experts', in points of 100"), numeric=True),
        Column(tr("Finding")),
    )
    rows = tuple(_version_row(audited, drift) for audited in drift.versions) if len(drift.versions) > 1 else ()
    return Table(tr("Each version of the model"), columns, rows).without_undefined()


def _version_row(audited: VersionAudit, drift: Drift) -> tuple[Cell, ...]:
    audit = audited.audit
    start = (
        Cell(audited.version.name),
        Cell(audited.version.first_day.isoformat()),
        count(audited.verdicts),
        count(audit.n),
    )
    if not audit.n:
        blank = Cell(NO_ANSWER, tone=Tone.MUTED, undefined=True)
        if audited.version.name in drift.unchecked_versions:
            return (*start, blank, blank, Cell(tr("Not audited"), tone=Tone.CAUTION))
        return (*start, blank, blank, Cell(tr("Met it when checked again"), tone=Tone.GOOD))
    return (*start, cell(audit.kappa), cell(audit.score_gap, per_hundred), finding_cell(audit.finding))


def recheck_headline(recheck: Recheck) -> Headline:
    """Say whether the judge did worse when it was checked again."""
    figures = tr(
        "It changed {changed:,} of {n:,} verdicts: {wrong:,} away from the experts' answer, and {right:,} to it.",
        changed=recheck.changed,
        n=max(recheck.after.n, recheck.changed),
        wrong=recheck.newly_wrong,
        right=recheck.newly_right,
    )
    basis = [tr("This is run {n}, against the first.", n=recheck.run.number)]
    if versions := recheck.run.versions:
        basis.append(
            tr(
                "On {day} its server reported {versions}.",
                day=versions[-1].last_day.isoformat(),
                versions=_names(version.name for version in versions),
            )
        )
    cautions = tuple(
        tr("New blind spot: “{criterion}” {miss}", criterion=spot.criterion, miss=describe_miss(spot))
        for spot in recheck.new_blind_spots
    )
    return Headline(recheck_finding(recheck), figures, " ".join(basis), cautions)


def recheck_finding(recheck: Recheck) -> str:
    change = recheck.kappa_change
    if recheck.is_worse:
        return tr("Checked again, it does worse than when it was audited.")
    if not recheck.has_enough_tasks:
        return tr("It was run again on too few marked tasks to tell whether it has changed.")
    if not recheck.changed:
        return tr("Checked again, it gives the same verdicts.")
    if change.low is not None and change.low > 0:
        return tr("Checked again, it does better than when it was audited.")
    return tr("Checked again, it is not measurably better or worse.")


def recheck_table(judge: str, recheck: Recheck) -> Table:
    """Set the later run beside the first, on the marks that both have a verdict for."""
    before = recheck.before
    after = recheck.after
    blank = Cell("")
    columns = (
        Column(tr("Figure")),
        Column(tr("When audited"), numeric=True),
        Column(tr("Checked again"), numeric=True),
        Column(tr("Change"), numeric=True),
    )
    change = cell(recheck.kappa_change, partial(fixed, signed=True))
    rows = (
        (Cell("κ"), cell(before.kappa), cell(after.kappa), change if recheck.changed else blank),
        (Cell(tr("Finding")), finding_cell(before.finding), finding_cell(after.finding), blank),
        (Cell(tr("Gap in score")), cell(before.score_gap, per_hundred), cell(after.score_gap, per_hundred), blank),
        (Cell(tr("Verdicts that changed")), blank, blank, count(recheck.changed, Pick(judge, CaseKind.CHANGED))),
    )
    return Table(tr("Checked again"), columns, rows, by_row=True).without_undefined()
