"""Whose marks a result rests on."""

from onemb_desktop.analysis.core.grid import Basis, StandIns
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.terms import Caveat
from onemb_desktop.summaries.parts.names import listed


def describe_basis(basis: Basis) -> str:
    """Say whose marks a result rests on, and how many rulings outrank them. Empty where there are neither."""
    if basis.is_judge:
        return tr("The marks are the verdicts of the LLM judge {name}, not an expert's.", name=basis.rater)
    experts = (basis.rater,) if basis.rater else basis.experts
    sentences = []
    if len(experts) == 1:
        sentences.append(tr("The marks are those of one expert, {name}.", name=experts[0]))
    elif experts:
        sentences.append(
            tr(
                "The marks are those of {n} experts, by majority where they overlap: {names}.",
                n=len(experts),
                names=first_few(experts),
            )
        )
    if basis.rulings:
        sentences.append(
            trn(
                "{n} ruling is used in place of the marks that it settles.",
                "{n} rulings are used in place of the marks that they settle.",
                basis.rulings,
            )
        )
    return " ".join(sentences)


def stand_in_notice(marks: StandIns, estimates: int = 0) -> str:
    """Warn of marks and estimates that are not the work of experts. Empty where everything is genuine."""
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
    return tr("Stand-in data, not the work of experts: these figures use {kinds}.", kinds=listed(kinds, tr(" and ")))


def model_name(model: str, condition: str) -> str:
    return f"{model} ({condition})" if condition else model


def describe_caveat(which: Caveat) -> str:
    """Say what an import has left in doubt."""
    sentences = {
        Caveat.JUDGE_SAW_MARKS: tr(
            "A judge may have been shown the experts' marks, which would inflate its agreement with them."
        ),
        Caveat.INDEPENDENT_ROWS: tr(
            "Each row of a file counts as a task of its own. The intervals assume independent rows, and"
            " are too narrow if rows share a task."
        ),
    }
    return sentences[which]
