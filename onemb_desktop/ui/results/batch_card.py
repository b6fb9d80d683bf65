"""The card that says how far the sample's batches have come, on Agreement and on Team."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.agreement import samples
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.agreement import batches
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.headline_card import headline_bar
from onemb_desktop.ui.workspace import Page


def batch_card(page: Page, figures: Agreement) -> QFrame | None:
    """Make the card, with the button to stop or to go on. None where there is nothing to say."""
    headline = batches.headline(figures)
    if headline is None:
        return None
    progress = figures.sample.batches
    buttons = []
    if batches.can_stop(figures):
        buttons.append(button(tr("Stop marking…"), partial(_stop, page, figures)))
    elif progress and progress.stopped:
        buttons.append(button(tr("Go on marking"), partial(_change, page, samples.resume_sample)))
    return headline_bar(headline, *buttons)


def _stop(page: Page, figures: Agreement) -> None:
    if ask(page, batches.before_stopping(figures), tr("Stop marking")) is not None:
        _change(page, samples.stop_sample)


def _change(page: Page, change: Callable[[OpenProject], None]) -> None:
    page.workspace.wait_for(page, tr("Saving…"), change)
    page.workspace.announce_change()
