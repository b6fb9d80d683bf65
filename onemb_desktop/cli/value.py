"""The command that values tasks."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from onemb_desktop.cli.arguments import Json, ProjectPath, RaterName
from onemb_desktop.domain.money import cents


def _in_cents(totals: dict[str, Decimal]) -> dict[str, Decimal]:
    return {currency: cents(amount) for currency, amount in totals.items()}


def value(project: ProjectPath, rater: RaterName = None, json: Json = False) -> None:
    """Each task's value, and what each model earns."""
    from onemb_desktop.cli import output
    from onemb_desktop.operations import results
    from onemb_desktop.operations.project import Project
    from onemb_desktop.summaries import value as told
    from onemb_desktop.summaries.sources import stand_in_notice

    with Project(project) as opened:
        result = results.valuation(opened, rater)
    found = result.figures
    output.warn(stand_in_notice(found.stand_ins, found.stand_in_estimates))
    output.suggest_judge(rater, result.experts, result.judges)
    if not json:
        output.lead(told.lead(found))
        return output.tables(told.earnings(found), told.rates(found), told.tasks(found))

    def rounded(money: Any) -> Any:
        return money and (cents(money) if isinstance(money, Decimal) else replace(money, amount=cents(money.amount)))

    tasks = [
        replace(t, **{name: rounded(getattr(t, name)) for name in ("value", "hourly_rate", "estimated", "given")})
        for t in found.tasks
    ]
    models = [
        replace(m, earned=_in_cents(m.earned), assessed=_in_cents(m.assessed), undecided=_in_cents(m.undecided))
        for m in found.models
    ]
    return output.as_json(replace(found, totals=_in_cents(found.totals), tasks=tuple(tasks), models=tuple(models)))
