"""What an answer is called."""

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer


def answer_names(penalty: bool) -> dict[Answer, str]:
    """Name the answers that an expert can give. On a penalty a bare yes would be ambiguous."""
    if penalty:
        return {Answer.YES: tr("Fault present"), Answer.NO: tr("Absent"), Answer.UNSURE: tr("Unsure")}
    return {Answer.YES: tr("Yes"), Answer.NO: tr("No"), Answer.UNSURE: tr("Unsure")}


def recorded_answer_names(penalty: bool) -> dict[Answer, str]:
    """Name the answers that any rater can give, a judge's unscored among them."""
    return answer_names(penalty) | {Answer.UNSCORED: tr("Unscored")}
