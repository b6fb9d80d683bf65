"""Warning that the judge behind a command's figures is not fit for them."""

from collections.abc import Sequence

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.fitness.uses import Use
from onemb_desktop.cli import output
from onemb_desktop.summaries.agreement import corrected_scores
from onemb_desktop.summaries.agreement.unfit import unfit_notes, unfit_notice


def warn_if_unfit(audit: Agreement | None, uses: Sequence[Use]) -> None:
    for note in unfit_notes(audit, uses):
        output.warn(note)


def print_corrected(audit: Agreement | None, uses: Sequence[Use]) -> None:
    """Print the corrected figures, where there are any and the judge is not known to be fit without them."""
    if audit and unfit_notice(audit, uses):
        output.tables(*corrected_scores.tables(audit.judges[0]))
