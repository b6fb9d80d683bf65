"""The form of a reason, and the phrases that several uses share."""

from typing import NamedTuple

from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.numerals import fixed, plain


class Why(NamedTuple):
    reason: str
    remedy: str = ""


def write_bar(bar: float) -> str:
    return fixed(bar) if round(bar, 2) == bar else plain(bar)


def rounded(marks: int) -> str:
    """Write a count to two significant figures. It is rounded down, so as never to be more than is left."""
    step = 10 ** max(len(str(marks)) - 2, 0)
    return f"{marks // step * step:,}"


def mend_drift(judge: JudgeAudit) -> str:
    if judge.drift.got_worse:
        return tr("Do not rely on its new verdicts. Copy the judge, and audit the copy.")
    return tr("Check it again, which takes no expert's time.")
