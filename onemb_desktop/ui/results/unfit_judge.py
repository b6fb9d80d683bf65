"""The warning on Scores and Value that their judge is not fit for what they show."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from onemb_desktop.analysis.agreement.audit import Agreement, JudgeCheck
from onemb_desktop.analysis.agreement.fitness.uses import Use
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.agreement import corrected_scores
from onemb_desktop.summaries.agreement.unfit import corrected_tables, unfit_notice
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.results.reading_dialog import ReadingDialog
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.headline_card import HeadlineCard, headline_bar
from onemb_desktop.ui.widgets.layouts import Item, column, frame, scrolling
from onemb_desktop.ui.widgets.table import table_card
from onemb_desktop.ui.workspace import Page


def unfit_judge_cards(page: Page, check: JudgeCheck | None, uses: Sequence[Use]) -> list[Item]:
    """Make the warning, with a button for the corrected figures or else for Agreement. None where it is fit."""
    warning = unfit_notice(check, uses)
    if warning is None:
        return []
    if check and check.audit and corrected_tables(check):
        next_step = button(tr("Corrected figures…"), partial(_show_corrected, page, check.audit))
    else:
        next_step = button(tr("Go to Agreement"), lambda: page.workspace.page_wanted.emit("agreement"))
    return [headline_bar(warning, next_step, tone=Tone.BAD if warning.finding else Tone.MUTED)]


def _show_corrected(parent: QWidget, audit: Agreement) -> None:
    judge = audit.judges[0]
    cards = [table_card(table) for table in corrected_scores.tables(judge)]
    body = scrolling(frame(column(*cards, None, spacing=14)))
    ReadingDialog(
        parent, tr("Corrected scores"), above=HeadlineCard(corrected_scores.headline(audit, judge)), body=body
    ).run()
