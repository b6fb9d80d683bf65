"""What an answer is called."""

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer


def answer_names(penalty: bool) -> dict[Answer, str]:
    """On a penalty a bare yes would be ambiguous."""
    yes, no = (tr("Fault present"), tr("Absent")) if penalty else (tr("Yes"), tr("No"))
    return {Answer.YES: yes, Answer.NO: no, Answer.UNSURE: tr("Unsure")}
