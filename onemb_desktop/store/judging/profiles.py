"""What the audit knows of each judge beyond its verdicts: how consistent it is, and what it costs.

Every figure starts from the evidence, which includes this, so it stays on SQL.
"""

from collections import defaultdict
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from onemb_desktop.domain.judging.judges import PanelConfig
from onemb_desktop.domain.terms import RaterId, RaterKind
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store.answers import DECIDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.judging.configs import decode_config
from onemb_desktop.store.judging.read_before import count_read_before
from onemb_desktop.store.judging.versions import last_run_number
from onemb_desktop.store.tasks.rubrics import COUNTED


class JudgeProfile(NamedTuple):
    tuned: bool
    panel: bool
    consistency: float | None
    cost_per_thousand: Money | None
    """Of verdicts."""
    last_run: int
    put_away: bool
    read_before: int


class _JudgeRow(NamedTuple):
    id: RaterId
    configuration: str | None
    """None for a judge whose verdicts were imported."""
    tuned: int | None
    stated_cost: str | None
    currency: str | None
    put_away: int


def judge_profiles(db: Database) -> dict[RaterId, JudgeProfile]:
    """Return the profile of every judge, withdrawn or not, since a panel's cost rests on its members'."""
    rows = db.run(
        "SELECT rater.id, configuration, tuned, cost_per_thousand, currency, put_away"
        " FROM rater LEFT JOIN judge ON rater_id = rater.id WHERE kind = ?",
        RaterKind.JUDGE.value,
    )
    judges = list(map(_JudgeRow._make, rows))
    own_costs = {judge.id: _stated_cost(judge) or _cost_from_calls(db, judge.id) for judge in judges}
    profiles = {}
    for judge in judges:
        config = decode_config(judge.configuration) if judge.configuration else None
        panel = config if isinstance(config, PanelConfig) else None
        last_run = last_run_number(db, judge.id)
        profiles[judge.id] = JudgeProfile(
            tuned=bool(judge.tuned),
            panel=panel is not None,
            consistency=measure_consistency(db, judge.id) if last_run > 1 else None,
            cost_per_thousand=_panel_cost(db, judge.id, panel, own_costs) if panel else own_costs[judge.id],
            last_run=last_run,
            put_away=bool(judge.put_away),
            read_before=count_read_before(db, judge.id, tuned=bool(judge.tuned)),
        )
    return profiles


def measure_consistency(db: Database, judge: RaterId) -> float | None:
    """Return the share of the criteria judged in several runs on which all runs agree, or None if there are none."""
    share: float | None = db.value(
        f"SELECT avg(alike) FROM (SELECT min(answer) = max(answer) AS alike FROM current {COUNTED}"
        f" WHERE rater_id = ? AND answer IN {DECIDED} GROUP BY response_id, criterion_id HAVING count(*) > 1)",
        judge,
    )
    return share


def total_spend(db: Database, judge: RaterId) -> dict[str, Decimal]:
    """Add up the costs of a judge's calls, by currency."""
    spend: dict[str, Decimal] = defaultdict(Decimal)
    for currency, cost in db.run("SELECT currency, cost FROM call WHERE rater_id = ? AND cost IS NOT NULL", judge):
        spend[currency or ""] += Decimal(cost)
    return dict(spend)


def _stated_cost(judge: _JudgeRow) -> Money | None:
    if judge.stated_cost is None:
        return None
    return Money(Decimal(judge.stated_cost), judge.currency or "")


def _cost_from_calls(db: Database, judge: RaterId) -> Money | None:
    """Spread the cost of a judge's calls, failed ones included, over its verdicts.

    It is unknown if any reply was unpriced, or the calls were paid in several currencies.
    """
    spend = total_spend(db, judge)
    if len(spend) != 1:
        return None
    if db.value("SELECT 1 FROM call WHERE rater_id = ? AND cost IS NULL AND output_tokens > 0", judge):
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
    if db.value("SELECT 1 FROM call WHERE rater_id = ?", judge):  # the arbiter's calls are kept as the panel's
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
