"""The JSON of marks."""

from collections.abc import Sequence

from onemb_desktop.analysis.agreement.cases import Case
from onemb_desktop.domain.marking.marks import Mark, RaterMark
from onemb_desktop.domain.terms import ANSWER_WORDS, KIND_WORDS
from onemb_desktop.operations.json_data.common import quote_json
from onemb_desktop.operations.json_data.plain import Data


def _mark_json(mark: Mark) -> Data:
    return {
        "answer": ANSWER_WORDS[mark.answer],
        "note": mark.note,
        "quote": quote_json(mark.quote) if mark.quote else None,
    }


def _rater_mark_json(opinion: RaterMark) -> Data:
    return {
        "rater": opinion.rater,
        "rater_kind": opinion.rater_kind,
        "kind": KIND_WORDS[opinion.kind],
        "blind_answer": ANSWER_WORDS[opinion.blind_answer],
        "mark": _mark_json(opinion.mark),
    }


def case_json(case: Case, key: str, text: str, opinions: Sequence[RaterMark]) -> Data:
    """Return a criterion on a response, with what each rater said of it. `key` and `text` are the criterion's."""
    return {
        "response": case.response,
        "criterion": key,
        "task": case.task,
        "model": case.model,
        "sample": case.sample,
        "penalty": case.penalty,
        "reference": ANSWER_WORDS[case.reference],
        "verdict": ANSWER_WORDS[case.verdict],
        "ruled": case.ruled,
        "effect": case.effect,
        "text": text,
        "said": [_rater_mark_json(opinion) for opinion in opinions],
    }
