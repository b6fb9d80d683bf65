"""The table of judges, and their costs and prices in words."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, Listing, PanelConfig
from onemb_desktop.domain.judging.tallies import JudgeTally
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.terms import RaterId
from onemb_desktop.domain.value.money import Money
from onemb_desktop.summaries.parts.numerals import count, money, percent
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Table, Tone


def format_cost(cost: Money) -> str:
    """Write a cost. A small one keeps four decimals, since one call costs a fraction of a cent."""
    needs_four_places = cost.amount < 1 and cost.amount != round(cost.amount, 2)
    return money(cost.amount, cost.currency, always_cents=True, places=4 if needs_four_places else 2)


def spend(totals: Mapping[str, Decimal]) -> str:
    """Write what was spent in each currency."""
    return tr(" and ").join(format_cost(Money(amount, currency)) for currency, amount in totals.items())


def describe_unknown_cost(calls: int) -> str:
    return trn("{n} call of unknown cost", "{n} calls of unknown cost", calls)


def repricing_warning(judge_names: Sequence[str]) -> str:
    """Say which other judges new prices would reach, or nothing if there are none."""
    if not judge_names:
        return ""
    return tr("Prices belong to a model at an address, so these also apply to: {names}.", names=", ".join(judge_names))


def judge_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Judge")),
        Column(tr("What it is")),
        Column(tr("Verdicts"), tr("Usable verdicts of the first run, which is the one audited."), numeric=True),
        Column(tr("Unscored"), tr("Criteria with no usable verdict. Running again takes them up."), numeric=True),
        Column(
            tr("Consistency"),
            tr("Of the criteria judged in more than one run, the share on which all runs agree."),
            numeric=True,
        ),
        Column(
            tr("Spent"),
            tr("At the prices entered when each call was made. A panel's members have their own."),
            numeric=True,
        ),
    )


def judges_table(tallies: Sequence[JudgeTally], *, with_put_away: bool = True) -> Table:
    names = {tally.judge.id: tally.judge.name for tally in tallies}
    listed = [tally for tally in tallies if with_put_away or not tally.judge.put_away]
    return Table(tr("Judges"), judge_columns(), tuple(_judge_cells(tally, names) for tally in listed))


def _judge_cells(tally: JudgeTally, names: Mapping[RaterId, str]) -> tuple[Cell, ...]:
    unknown_cost = "+ " + describe_unknown_cost(tally.unknown_cost) if tally.unknown_cost else ""
    return (
        Cell(tally.judge.name, aside=tr("(put away)") if tally.judge.put_away else ""),
        Cell(_describe_judge(tally.judge, names), tone=Tone.MUTED),
        count(tally.verdicts),
        count(tally.unscored),
        _consistency_cell(tally),
        Cell(spend(tally.spend) or "–", aside=unknown_cost),
    )


def _describe_judge(judge: Judge, names: Mapping[RaterId, str]) -> str:
    config = judge.config
    if isinstance(config, JudgeConfig):
        host = config.model.remote_host or tr("this computer")
        return tr("{model} on {host}", model=config.model.name, host=host)
    if isinstance(config, PanelConfig):
        members = tr(", ").join(names[member] for member in config.members)
        if config.arbiter:
            return tr("{members}; {arbiter} decides", members=members, arbiter=names[config.arbiter])
        return tr("Majority of {members}", members=members)
    return tr("Imported verdicts")


def _consistency_cell(tally: JudgeTally) -> Cell:
    if tally.consistency is None:
        return DASH
    return Cell(percent(tally.consistency), aside=tr("({n} runs)", n=tally.runs), order=tally.consistency)


def describe_listing(listing: Listing) -> str:
    text = tr("From the price list of {date}. Check them against the provider's.", date=listing.as_of.isoformat())
    if listing.dearer_above:
        text += " " + tr("Prompts over {n:,} tokens cost more than is counted.", n=listing.dearer_above)
    return text
