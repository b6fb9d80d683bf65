"""What the audit knows of each judge beyond its verdicts.

Every result and every import loads this, so it does without SQLModel.
"""

from collections import defaultdict
from decimal import Decimal
from typing import NamedTuple

from onemb_desktop.domain.judging.judges import PanelConfig
from onemb_desktop.domain.terms import RaterId, RaterKind
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store.answers import DECIDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.judging import configs
from onemb_desktop.store.tasks.rubrics import COUNTED


class JudgeProfile(NamedTuple):
    tuned: bool
    panel: bool
    consistency: float | None
    cost_per_thousand: Money | None
    """Of verdicts."""


def tuned_judges(db: Database) -> set[RaterId]:
    return {judge for (judge,) in db.run("SELECT rater_id FROM judge WHERE tuned")}


def standing_judges(db: Database) -> list[RaterId]:
    rows = db.run(f"SELECT id FROM rater WHERE kind = '{RaterKind.JUDGE}' AND NOT withdrawn ORDER BY id")
    return [judge for (judge,) in rows]


def read_panels(db: Database) -> dict[RaterId, PanelConfig]:
    panels = {}
    for judge, stored in db.run("SELECT rater_id, configuration FROM judge"):
        config = configs.from_text(stored)
        if isinstance(config, PanelConfig):
            panels[judge] = config
    return panels


def judges_on_panels(db: Database) -> set[RaterId]:
    """Find every member and arbiter of a panel."""
    return {judge for panel in read_panels(db).values() for judge in panel.judges}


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
    spend: dict[str, Decimal] = defaultdict(Decimal)
    for currency, cost in db.run("SELECT currency, cost FROM call WHERE rater_id = ? AND cost IS NOT NULL", judge):
        spend[currency] += Decimal(cost)
    return dict(spend)


def cost_per_thousand(db: Database, judge: RaterId) -> Money | None:
    """Return what a thousand verdicts cost: as the lead stated it, else from the judge's calls, failed ones included.

    It is unknown if any reply was unpriced, or the calls were paid in several currencies.
    """
    stated, currency = db.run("SELECT cost_per_thousand, currency FROM rater WHERE id = ?", judge).fetchone()
    if stated is not None:
        return Money(Decimal(stated), currency)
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


def panel_cost_per_thousand(db: Database, judge: RaterId, panel: PanelConfig) -> Money | None:
    """Add up the members' costs and that of the arbiter's calls, if all are known and in one currency."""
    payers = list(panel.members)
    if db.value("SELECT 1 FROM call WHERE rater_id = ?", judge):  # the arbiter's calls are kept as the panel's
        payers.append(judge)
    costs = []
    for payer in payers:
        cost = cost_per_thousand(db, payer)
        if cost is None:
            return None
        costs.append(cost)
    if len({cost.currency for cost in costs}) != 1:
        return None
    return Money(sum((cost.amount for cost in costs), Decimal(0)), costs[0].currency)
