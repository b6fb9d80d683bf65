"""What the audit knows of each judge beyond its verdicts: how consistent it is, and what it costs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import col, select

from onemb_desktop.domain.judging.judges import Judge, PanelConfig
from onemb_desktop.domain.terms import RaterId
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store.answers import DECIDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.file.orm import session_of
from onemb_desktop.store.file.tables.judging import StoredCall
from onemb_desktop.store.file.tables.project import StoredRater
from onemb_desktop.store.judging.judges import read_all, tuned_judges
from onemb_desktop.store.tasks.rubrics import COUNTED


class JudgeProfile(NamedTuple):
    tuned: bool
    panel: bool
    consistency: float | None
    cost_per_thousand: Money | None
    """Of verdicts."""


def measure_consistency(db: Database, judge: RaterId) -> float | None:
    """Return the share of the criteria judged in several runs on which all runs agree, or None if there are none."""
    if not db.value("SELECT 1 FROM current WHERE rater_id = ? AND repeat > 1", judge):
        return None
    share: float | None = db.value(
        f"SELECT avg(alike) FROM (SELECT min(answer) = max(answer) AS alike FROM current {COUNTED}"
        f" WHERE rater_id = ? AND answer IN {DECIDED} GROUP BY response_id, criterion_id HAVING count(*) > 1)",
        judge,
    )
    return share


def total_spend(db: Database, judge: RaterId) -> dict[str, Decimal]:
    """Add up the costs of a judge's calls, by currency."""
    query = select(col(StoredCall.currency), col(StoredCall.cost)).where(
        StoredCall.rater_id == judge, col(StoredCall.cost).is_not(None)
    )
    spend: dict[str, Decimal] = defaultdict(Decimal)
    with session_of(db) as session:
        for currency, cost in session.exec(query):
            spend[currency or ""] += Decimal(cost or 0)
    return dict(spend)


def costs_per_thousand(db: Database, judges: Sequence[Judge]) -> dict[RaterId, Money | None]:
    """Work out what a thousand verdicts of each judge cost. The members of each panel must be among the judges."""
    own_costs = {judge.id: _stated_cost(db, judge.id) or _cost_from_calls(db, judge.id) for judge in judges}
    panel_costs = {
        judge.id: _panel_cost(db, judge.id, judge.config, own_costs)
        for judge in judges
        if isinstance(judge.config, PanelConfig)
    }
    return own_costs | panel_costs


def _stated_cost(db: Database, judge: RaterId) -> Money | None:
    with session_of(db) as session:
        rater = session.get_one(StoredRater, judge)
    if rater.cost_per_thousand is None:
        return None
    return Money(Decimal(rater.cost_per_thousand), rater.currency or "")


def _cost_from_calls(db: Database, judge: RaterId) -> Money | None:
    """Spread the cost of a judge's calls, failed ones included, over its verdicts.

    It is unknown if any reply was unpriced, or the calls were paid in several currencies.
    """
    spend = total_spend(db, judge)
    if len(spend) != 1:
        return None
    if _has_call(db, judge, col(StoredCall.cost).is_(None), col(StoredCall.output_tokens) > 0):
        return None
    verdicts = db.value(f"SELECT count(*) FROM current WHERE rater_id = ? AND answer IN {DECIDED}", judge)
    if not verdicts:
        return None
    [(currency, paid)] = spend.items()
    return Money(1000 * paid / verdicts, currency)


def _panel_cost(
    db: Database, judge: RaterId, panel: PanelConfig, own_costs: Mapping[RaterId, Money | None]
) -> Money | None:
    """Add up the members' costs and that of the arbiter's calls, if all are known and in one currency."""
    payers = list(panel.members)
    if _has_call(db, judge):  # the arbiter's calls are kept as the panel's
        payers.append(judge)
    costs = []
    for payer in payers:
        cost = own_costs[payer]
        if cost is None:
            return None
        costs.append(cost)
    if len({cost.currency for cost in costs}) != 1:
        return None
    return Money(sum((cost.amount for cost in costs), Decimal(0)), costs[0].currency)


def _has_call(db: Database, judge: RaterId, *conditions: ColumnElement[bool]) -> bool:
    query = select(StoredCall.id).where(StoredCall.rater_id == judge, *conditions).limit(1)
    with session_of(db) as session:
        return session.exec(query).first() is not None


def judge_profiles(db: Database) -> dict[RaterId, JudgeProfile]:
    judges = read_all(db)
    tuned = tuned_judges(db)
    costs = costs_per_thousand(db, judges)
    return {
        judge.id: JudgeProfile(
            tuned=judge.id in tuned,
            panel=isinstance(judge.config, PanelConfig),
            consistency=measure_consistency(db, judge.id),
            cost_per_thousand=costs[judge.id],
        )
        for judge in judges
    }
