"""The sets of answers that queries ask for, as SQL lists: `answer IN {DECIDED}`."""

from onemb_desktop.domain.terms import Answer


def _sql_list(*answers: Answer) -> str:
    return "(" + ", ".join(str(answer.value) for answer in answers) + ")"


DECIDED = _sql_list(Answer.NO, Answer.YES)
"""The answers that count towards a score."""
UNDECIDED = _sql_list(Answer.UNSURE, Answer.UNSCORED)
"""The rater was asked, and did not decide."""
ANSWERED = _sql_list(Answer.NO, Answer.YES, Answer.UNSURE)
"""The answers with which an expert has dealt with a criterion."""
RECORDED = _sql_list(Answer.NO, Answer.YES, Answer.UNSURE, Answer.UNSCORED)
"""Every answer but one that was cleared or never given."""
