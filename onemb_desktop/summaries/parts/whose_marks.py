"""Whose marks a result rests on."""

from onemb_desktop.analysis.core.grid import Basis, StandIns
from onemb_desktop.domain.errors import some
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.terms import Caveat


def whose(basis: Basis) -> str:
    if basis.is_judge:
        return tr("The marks are the verdicts of the LLM judge {name}, not an expert's.", name=basis.rater)
    if basis.rater or len(basis.experts) == 1:
        marks = tr("The marks are those of one expert, {name}.", name=basis.rater or basis.experts[0])
    else:
        marks = tr(
            "The marks are those of {n} experts, by majority where they overlap: {names}.",
            n=len(basis.experts),
            names=some(basis.experts),
        )
    rulings = trn("{n} ruling outranks the marks.", "{n} rulings outrank the marks.", basis.rulings)
    return " ".join(
        text for text, applies in ((marks, basis.rater or basis.experts), (rulings, basis.rulings)) if applies
    )


def stand_in_notice(marks: StandIns, estimates: int = 0) -> str:
    """Empty where everything is genuine."""
    kinds = []
    if marks.model_labelled:
        kinds.append(tr("model-labelled marks"))
    if marks.simulated:
        kinds.append(tr("simulated marks"))
    if estimates:
        kinds.append(
            trn("{n} simulated or model-labelled estimate", "{n} simulated or model-labelled estimates", estimates)
        )
    if not kinds:
        return ""
    return tr(
        "Stand-in data, not the work of experts: these figures use {kinds}.",
        kinds=tr(" and ").join(filter(None, (tr(", ").join(kinds[:-1]), kinds[-1]))),
    )


def model_name(model: str, condition: str) -> str:
    return f"{model} ({condition})" if condition else model


def caveat(which: Caveat) -> str:
    return {
        Caveat.JUDGE_SAW_MARKS: tr(
            "A judge may have been shown the experts' marks, which would inflate its agreement with them."
        ),
        Caveat.INDEPENDENT_ROWS: tr(
            "A file named no tasks, so each of its rows counts as one. The intervals assume independent rows, and"
            " are too narrow if rows share a task."
        ),
    }[which]
