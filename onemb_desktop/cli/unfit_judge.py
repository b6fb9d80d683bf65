"""Warning that the judge behind a command's figures is not fit for them."""

from collections.abc import Sequence

from onemb_desktop.analysis.agreement.audit import JudgeCheck
from onemb_desktop.analysis.agreement.fitness.uses import Use
from onemb_desktop.cli import output
from onemb_desktop.summaries.agreement.unfit import corrected_tables, unfit_notes, unfit_notice


def warn_if_unfit(check: JudgeCheck | None, uses: Sequence[Use]) -> None:
    for note in unfit_notes(check, uses):
        output.warn(note)


def print_corrected(check: JudgeCheck | None, uses: Sequence[Use]) -> None:
    """Print the corrected figures, where there are any and the judge is not known to be fit without them."""
    if unfit_notice(check, uses):
        output.tables(*corrected_tables(check))
