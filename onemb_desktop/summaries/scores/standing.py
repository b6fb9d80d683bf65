"""Which model to choose: who leads, at what cost, and how near the pass mark."""

from collections.abc import Sequence

from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.core.score_matrix import Entrant
from onemb_desktop.analysis.scores.distribution import NEAR
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.standing import Standing
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.names import listed
from onemb_desktop.summaries.scores.model_cells import entrant_name

_MOST_NAMED = 3


def describe_standing(scores: Scores, standing: Standing) -> str:
    """Say who leads and costs least, who is behind, and how near they come to the pass mark."""
    sentences = [_who_leads(scores, standing), _who_is_behind(standing), _against_pass_mark(scores)]
    return " ".join(sentence for sentence in sentences if sentence)


def _names(entrants: Sequence[Entrant]) -> str:
    names = [entrant_name(entrant) for entrant in entrants]
    if len(names) > _MOST_NAMED:
        return tr("{names} and {n} more", names=tr(", ").join(names[: _MOST_NAMED - 1]), n=len(names) - _MOST_NAMED + 1)
    return listed(names, tr(" and "))


def _who_leads(scores: Scores, standing: Standing) -> str:
    first, *close = standing.leaders
    if not close:
        return tr("{model} is ahead of {others}.", model=entrant_name(first), others=_names(standing.beaten))
    cheapest = _cheapest_leader(scores, standing)
    if not standing.are_level:
        sentence = tr(
            "{model} scores highest, but cannot be told apart from {others}.",
            model=entrant_name(first),
            others=_names(close),
        )
        return f"{sentence} {tr('Of these, {model} costs least.', model=cheapest)}" if cheapest else sentence
    leaders = _names(standing.leaders)
    if not cheapest:
        return tr("{models} are level.", models=leaders)
    if len(close) == 1:
        return tr("{models} are level, and {model} costs less.", models=leaders, model=cheapest)
    return tr("{models} are level, and {model} costs least.", models=leaders, model=cheapest)


def _cheapest_leader(scores: Scores, standing: Standing) -> str:
    """Name the leader that costs less than any other. Empty unless all their costs can be compared."""
    costs = {
        entrant_name(model): model.cost
        for model in scores.models
        if model.cost and Entrant(model.model, model.condition) in standing.leaders
    }
    if len(costs) < len(standing.leaders) or len({cost.currency for cost in costs.values()}) > 1:
        return ""
    cheapest, next_cheapest, *_ = sorted(costs, key=lambda name: costs[name].amount)
    return cheapest if costs[cheapest].amount < costs[next_cheapest].amount else ""


def _who_is_behind(standing: Standing) -> str:
    first, *close = standing.leaders
    if not close:
        return ""
    if not standing.beaten:
        others = standing.others
        return tr("{model} is ahead of {others}.", model=entrant_name(first), others=_names(others)) if others else ""
    if len(close) == 1:
        return tr("Both are ahead of {others}.", others=_names(standing.beaten))
    return tr("All of them are ahead of {others}.", others=_names(standing.beaten))


def _against_pass_mark(scores: Scores) -> str:
    """Set the models' mean scores against the mark that each response must reach."""
    means = [model.score.value or 0 for model in scores.contenders]
    reaching = sum(mean >= scores.pass_mark - ROUNDING for mean in means)
    if max(means) < scores.pass_mark - NEAR:
        return tr("None is near the pass mark.")
    if not reaching:
        return tr("No model's score reaches the pass mark.")
    if reaching == len(means):
        return tr("Every model's score reaches the pass mark.")
    return trn(
        "Only the top score reaches the pass mark.",
        "The scores of {n} of the {all} reach the pass mark.",
        reaching,
        all=len(means),
    )
