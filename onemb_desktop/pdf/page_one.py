"""What the report's first page says: its findings, the figures behind them, what limits them, and who signed."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from onemb_desktop.analysis.report.figures import ReportFigures
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.report.options import ReportKind
from onemb_desktop.domain.report.report_inputs import ReportInputs
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.pdf.blocks import Block, Style, Text
from onemb_desktop.summaries.agreement.uses import uses_table
from onemb_desktop.summaries.parts.tables import Cell, Column, Table
from onemb_desktop.summaries.report.findings import describe_findings
from onemb_desktop.summaries.report.key_figures import KeyFigure, list_key_figures
from onemb_desktop.summaries.report.limits.applicable import STAND_INS_KEY, describe_limits
from onemb_desktop.summaries.report.names import kind_names
from onemb_desktop.summaries.report.signer import describe_fingerprint


def title_blocks(inputs: ReportInputs, written_at: datetime) -> Iterator[Block]:
    yield Text(inputs.options.title, Style.TITLE)
    subtitle = tr(
        "{kind}, {time} UTC. It covers {tasks} and {responses}.",
        kind=kind_names()[inputs.options.topics[0]],
        time=f"{written_at:%Y-%m-%d %H:%M}",
        tasks=trn("{n} task", "{n} tasks", len(inputs.evidence.tasks)),
        responses=trn("{n} response", "{n} responses", len(inputs.evidence.responses.keys)),
    )
    yield Text(subtitle, Style.SMALL)


def finding_blocks(inputs: ReportInputs, figures: ReportFigures) -> Iterator[Block]:
    """Yield the findings, their key figures and their limits. A notice of stand-in data goes above them all."""
    limits = describe_limits(inputs, figures)
    stand_in_notice = limits.pop(STAND_INS_KEY, "")
    if stand_in_notice:
        yield Text(stand_in_notice, Style.NOTICE)

    yield Text(tr("Finding"), Style.HEADING)
    for topic, summary in describe_findings(inputs.options, figures).items():
        yield summary
        if topic is ReportKind.AUDIT and topic is inputs.options.topics[0] and figures.agreement:
            yield from [uses_table(figures.agreement, judge) for judge in figures.agreement.judges[:1] if judge.n]
    key_figures = list_key_figures(inputs.options, figures)
    if key_figures:
        yield _key_figure_table(key_figures)

    yield Text(tr("What limits it"), Style.HEADING)
    if limits:
        for limit in limits.values():
            yield Text(limit, Style.POINT)
    elif stand_in_notice:
        yield Text(tr("None of the other limits that onemb looks for applies."), Style.POINT)
    else:
        yield Text(tr("None of the limits that onemb looks for applies."), Style.POINT)


def _key_figure_table(key_figures: Sequence[KeyFigure]) -> Table:
    columns = (Column(tr("Figure")), Column(tr("Value, and any 95% interval"), numeric=True))
    rows = tuple((Cell(figure.label), Cell(figure.text)) for figure in key_figures)
    return Table(tr("The figures behind it"), columns, rows)


def signature_blocks(signer: Signer | None, *, throw_away: bool) -> Iterator[Block]:
    yield Text(tr("Signature"), Style.HEADING)
    if signer is None:
        placeholder = tr("This is a preview, and is not signed. The signer's name and fingerprint will stand here.")
        yield Text(placeholder, Style.SMALL)
        return
    yield Text(tr("Signed by {name}.", name=signer.name))
    if throw_away:
        yield Text(tr("This identity was made for this one report and then thrown away. It vouches for nobody."))
    yield Text(describe_fingerprint(signer), Style.SMALL)
    how_to_check = tr(
        "To check this report, drop it on onemb. That shows whether it is unchanged and who signed it, and recomputes"
        " its figures from the evidence attached. Confirm the fingerprint with the signer by another route."
    )
    yield Text(how_to_check, Style.SMALL)
