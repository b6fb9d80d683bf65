"""Deciding whether a pasted weight is a reward or a penalty, and saying what that assumes."""

import re

from onemb_desktop.domain.language import tr
from onemb_desktop.formats.pasted_rubric.weights import TypedWeight

_NAMES_OF_PENALTIES = (
    r"penalt(?:y|ies)|deduct(?:ions?)?|negatives?|(?:common |critical )?(?:mistakes|errors)|faults|red flags|pitfalls"
    r"|must not|扣分项?|减分项?|负面清单"
)
_JUST_PENALTIES = re.compile(
    rf"\W*(?:{_NAMES_OF_PENALTIES})(?: (?:criteria|items|points|marks))?\W*(?:[(（].*)?"
    r"|.*[(（](?:subtract|deduct|negative).*",
    re.IGNORECASE,
)
_SAID_TO_BE_A_PENALTY = re.compile(
    r"(?:penalty|deduction|negative|扣分项?)[:：]|[(\[](?:penalty|deduction|negative)[)\]]"
    r"|deduct \d|(?:deduct|扣分)\W*$",
    re.IGNORECASE,
)
_MAY_BE_A_PENALTY = re.compile(
    r"\W*(?:the (?:response|answer|model) )?(?:invents|fabricates|hallucinates|misstates|omits|ignores|fails to"
    r"|incorrectly|wrongly)|编造|虚构|遗漏|错误地",
    re.IGNORECASE,
)
_HINTS_AT_PENALTIES = re.compile(r"penalt|deduct|negative|subtract|扣分|减分", re.IGNORECASE)


def names_penalties(heading: str) -> bool:
    """Say whether a heading or a type is plainly that of penalties. "Tax deductions" is not."""
    return _JUST_PENALTIES.fullmatch(heading) is not None


def weight_and_doubt(
    text: str, typed: TypedWeight | None, heading: str = "", *, dash_is_minus: bool = False
) -> tuple[float, str]:
    """Decide the weight of a criterion that stands under this heading, or has it as its type."""
    is_called_penalty = names_penalties(heading) or _SAID_TO_BE_A_PENALTY.search(text) is not None
    if typed is None:
        return (-1 if is_called_penalty else 1), tr("No weight was given.")
    if not typed.sign and is_called_penalty:
        return -typed.size, tr("It is called a penalty, so it was made negative.")
    if typed.after_dash and dash_is_minus:
        return -typed.size, tr("The dash was read as a minus.")
    return (typed.sign or 1) * typed.size, _doubt(text, typed, heading)


def _doubt(text: str, typed: TypedWeight, heading: str) -> str:
    if typed.is_bare:
        return tr("The number may belong to the wording.")
    if typed.after_dash:
        return tr("The dash was not read as a minus.")
    if not typed.size:
        return tr("A weight of zero changes no score.")
    if not typed.sign and (_MAY_BE_A_PENALTY.match(text) or _HINTS_AT_PENALTIES.search(heading)):
        return tr("If this is a fault, make its weight negative.")
    return ""
