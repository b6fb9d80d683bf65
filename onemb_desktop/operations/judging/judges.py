"""Finding, listing and adding judges and panels."""

from collections.abc import Sequence

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, PanelConfig, Prices
from onemb_desktop.domain.judging.tallies import JudgeTally
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterId, name_key
from onemb_desktop.domain.value.money import Money, currency_code
from onemb_desktop.operations.judging.configs import check_judge
from onemb_desktop.operations.judging.prices import set_prices
from onemb_desktop.operations.judging.run_locks import JUDGING, is_running, locked
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.agreement.samples import is_split
from onemb_desktop.store.judging import judges
from onemb_desktop.store.judging.calls import count_in_flight
from onemb_desktop.store.judging.read_before import has_own_words
from onemb_desktop.store.judging.scope import domains_and_types
from onemb_desktop.store.judging.tallies import tally_judge
from onemb_desktop.store.judging.unseen import unseen_verdicts
from onemb_desktop.text.numbers import unambiguous


def judge_named(project: OpenProject, name: str) -> Judge:
    with project.db.read():
        known = judges.read_all(project.db)
    for judge in known:
        if name_key(judge.name) == name_key(name):
            return judge
    names = ", ".join(judge.name for judge in known) or tr("none")
    raise InputError(tr("No judge is called {name}. This project has: {known}.", name=quoted(name), known=names))


def can_be_run(project: OpenProject, name: str) -> bool:
    """Say whether there is such a judge, and its verdicts were not imported."""
    with project.db.read():
        return any(judge.name == name and judge.config is not None for judge in judges.read_all(project.db))


def list_judges(project: OpenProject) -> list[JudgeTally]:
    with project.db.read():
        unseen = list(unseen_verdicts(project.db))
        return [
            tally_judge(project.db, judge, unseen, _lost_calls(project, judge)) for judge in judges.read_all(project.db)
        ]


def _lost_calls(project: OpenProject, judge: Judge) -> int:
    """Count the calls that were in flight at a crash. During a run they cannot be told from its own."""
    in_flight = count_in_flight(project.db, judge.id)
    return 0 if in_flight and is_running(project, judge.name) else in_flight


def rename_judge(project: OpenProject, name: str, new_name: str) -> Judge:
    judge = judge_named(project, name)
    with locked(project, JUDGING, judge.name), project.db.write():
        judges.rename(project.db, judge, new_name)
    return judge_named(project, new_name)


def put_judge_away(project: OpenProject, name: str, *, put_away: bool = True) -> Judge:
    """Leave a judge out of lists and results, or bring it back. Its verdicts and calls stay."""
    judge = judge_named(project, name)
    with project.db.write():
        judges.set_put_away(project.db, judge, put_away=put_away)
    return judge_named(project, name)


def add_judge(
    project: OpenProject,
    name: str,
    config: JudgeConfig,
    prices: Prices | None = None,
    parent: RaterId | None = None,
    *,
    tuned: bool = False,
) -> Judge:
    """Add a judge, and set its model's prices if they are given. `parent` is the judge that it was made from.

    A copy that is reworded after the split has learnt from the tuning tasks, and so is tuned.
    """
    check_judge(config)
    with project.db.write():
        known = {name_key(domain_or_type) for domain_or_type in domains_and_types(project.db)}
        for domain_or_type in config.efforts:
            if name_key(domain_or_type) not in known:
                raise InputError(tr("The project has no domain or criterion type {name}.", name=quoted(domain_or_type)))
        if prices:
            set_prices(project, config.model, prices)
        tuned = tuned or (is_split(project.db) and _is_reworded(project, config, parent))
        return judges.add(project.db, name, config, parent, tuned=tuned)


def _is_reworded(project: OpenProject, config: JudgeConfig, parent: RaterId | None) -> bool:
    earlier = next((judge.config for judge in judges.read_all(project.db) if judge.id == parent), None)
    return isinstance(earlier, JudgeConfig) and has_own_words(config) and config.words != earlier.words


def add_panel(
    project: OpenProject, name: str, members: Sequence[str], arbiter: str | None = None, *, tuned: bool = False
) -> Judge:
    member_judges = [judge_named(project, member) for member in members]
    arbiter_judge = judge_named(project, arbiter) if arbiter else None
    _check_panel(member_judges, arbiter_judge)
    config = PanelConfig(
        members=tuple(judge.id for judge in member_judges), arbiter=arbiter_judge.id if arbiter_judge else None
    )
    with project.db.write():
        return judges.add(project.db, name, config, None, tuned=tuned)


def _check_panel(members: list[Judge], arbiter: Judge | None) -> None:
    seated = [*members, arbiter] if arbiter else members
    has_repeat = len({judge.id for judge in seated}) < len(seated)
    if has_repeat or any(isinstance(judge.config, PanelConfig) for judge in seated):
        raise InputError(tr("A panel is made of different judges, none of them a panel."))
    is_right_size = len(members) == 2 if arbiter else len(members) >= 3
    if not is_right_size:
        raise InputError(tr("A majority needs three judges or more. An arbiter goes with exactly two."))


def state_cost(project: OpenProject, name: str, amount: str, currency: str) -> Money:
    """Record what a thousand verdicts cost, for a judge that was run elsewhere."""
    judge = judge_named(project, name)
    cost = Money(unambiguous(amount), currency_code(currency))
    if judge.config is not None:
        raise InputError(tr("The cost of {name} comes from its calls.", name=quoted(judge.name)))
    if cost.amount < 0:
        raise InputError(tr("A price cannot be negative."))
    with project.db.write():
        judges.state_cost(project.db, judge.id, cost)
    return cost
