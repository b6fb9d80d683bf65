"""What Scores and Value say where their judge is not fit for what they show."""

from collections.abc import Sequence

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.fitness.uses import Fitness, Use
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.agreement.finding import judge_cautions
from onemb_desktop.summaries.agreement.shared_columns import use_names
from onemb_desktop.summaries.agreement.uses import use_row
from onemb_desktop.summaries.parts.names import listed
from onemb_desktop.summaries.parts.tables import Headline

USES_OF_SCORES = (Use.RANKING, Use.SCORES, Use.PASSING)
USES_OF_EARNINGS = (Use.PASSING,)


def unfit_notice(result: Agreement, uses: Sequence[Use]) -> Headline | None:
    """Warn that the one audited judge is unfit, or not known to be fit, for what a page shows. None if it is fit."""
    judge = result.judges[0]
    if not judge.n:
        return Headline("", tr("The judge {name} has not been checked against experts here.", name=judge.judge))
    names = use_names()
    unfit = [use for use in uses if judge.uses.get(use) is Fitness.NO]
    unsettled = [names[use] for use in uses if judge.uses.get(use) is Fitness.UNSETTLED]
    changed = [text for key, text in judge_cautions(result, judge).items() if key in ("versions", "worse-again")]
    if unfit:
        finding = tr(
            "{judge} is not fit for {uses}.", judge=judge.judge, uses=listed([names[use] for use in unfit], tr(" or "))
        )
        rows = [use_row(result, judge, use) for use in unfit]
        return Headline(finding, " ".join(row.reason for row in rows), rows[0].remedy, tuple(changed))
    if unsettled:
        doubt = tr(
            "It is not settled whether {judge} is fit for {uses}.",
            judge=judge.judge,
            uses=listed(unsettled, tr(" or ")),
        )
        return Headline("", doubt, cautions=tuple(changed))
    return (
        Headline(tr("The model behind {judge} has changed.", judge=judge.judge), " ".join(changed)) if changed else None
    )


def unfit_notes(result: Agreement | None, uses: Sequence[Use]) -> tuple[str, ...]:
    """Return the warning as a note for whatever is copied or saved, or no note."""
    notice = unfit_notice(result, uses) if result else None
    if notice is None:
        return ()
    return (" ".join(filter(None, (notice.finding, notice.figures, notice.basis, *notice.cautions))),)
