"""How a panel's verdict follows from its judges' answers. None stands for a judge that has given no answer."""

from collections.abc import Sequence

from onemb_desktop.domain.terms import Answer

YES_OR_NO = (Answer.YES, Answer.NO)


def is_split_vote(votes: Sequence[Answer | None]) -> bool:
    return Answer.YES in votes and Answer.NO in votes


def is_incomplete_vote(votes: Sequence[Answer | None]) -> bool:
    return any(vote not in YES_OR_NO for vote in votes)


def panel_answer(votes: Sequence[Answer | None], arbiter_answer: Answer | None) -> Answer | None:
    """Return the yes or no of a strict majority of the members, else the arbiter's where they differ, else None."""
    for answer in YES_OR_NO:
        if 2 * votes.count(answer) > len(votes):
            return answer
    if is_split_vote(votes) and arbiter_answer in YES_OR_NO:
        return arbiter_answer
    return None
