"""Adding judges and panels, pricing models, and trying a judge out."""

from collections.abc import Sequence

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.calls import ConnectionTest, FailureCause, RequestAndReply, Verdict
from onemb_desktop.domain.judging.judges import (
    EFFORTS,
    Endpoint,
    Judge,
    JudgeConfig,
    JudgeTally,
    Mode,
    Model,
    PanelConfig,
    Prices,
    Provider,
)
from onemb_desktop.domain.judging.runs import Control, Limits, RunScope, RunState
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Criterion, Task
from onemb_desktop.domain.terms import CriterionId, RaterId, Scheme, TaskId, name_key
from onemb_desktop.domain.value.money import Money, currency_code
from onemb_desktop.llm import dialects, prompts, replies
from onemb_desktop.llm.prompts import Material
from onemb_desktop.llm.runner import Job, Purse, Runner
from onemb_desktop.operations.judging import keys
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging import judges, scope
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.project import settings
from onemb_desktop.store.tasks import attachments
from onemb_desktop.text.numbers import unambiguous

_TEST_SECONDS = 90
_EXAMPLE = Material(
    Task(
        TaskId(0), "example", "", "", "", Scheme.EXPERT, "", "", (), "What is 6 times 7?", "", "42",
        (Criterion(CriterionId(0), "1", 0, "Gives 42 as the result.", 1, (), "", None, 0, True),), (),
    ),
    "Six times seven is 42.",
)  # fmt: skip


def templates() -> dict[str, tuple[Mode, str]]:
    """The prompts to start from."""
    return {name: (mode, prompts.template(name)) for name, mode in prompts.TEMPLATES.items()}


def read_efforts(rules: Sequence[str]) -> dict[str, str]:
    """Rules written as `domain or type = effort`."""
    pairs = [rule.rpartition("=") for rule in rules if rule.strip()]
    if bad := [name + sign + effort for name, sign, effort in pairs if not name.strip()]:
        raise InputError(tr("{value} is not a rule such as Law = high.", value=quoted(bad[0])))
    return {name.strip(): effort.strip().lower() for name, _, effort in pairs}


def read_prices(input_: str, cached: str, output: str, currency: str) -> Prices | None:
    """None if all are empty. Cached input costs the same as other input unless it is given."""
    if not (input_ + cached + output).strip():
        return None
    if not (input_.strip() and output.strip()):
        raise InputError(tr("Give both the input and the output price, or neither."))
    fresh, reused, written = (unambiguous(text) for text in (input_, cached.strip() or input_, output))
    if min(fresh, reused, written) < 0:
        raise InputError(tr("A price cannot be negative."))
    return Prices(fresh, reused, written, currency_code(currency))


def check_model(model: Model, efforts: Sequence[str] = ()) -> None:
    anthropic = model.endpoint.provider is Provider.ANTHROPIC
    allowed = EFFORTS[2:] if anthropic else EFFORTS
    if not model.name.strip():
        raise InputError(tr("Say which model to use."))
    for effort in (*efforts, *filter(None, [model.effort])):
        if effort not in allowed:
            raise InputError(
                tr("{value} is not understood. Write {words}.", value=quoted(effort), words=" / ".join(allowed))
            )
    if model.temperature is not None and (anthropic or not 0 <= model.temperature <= 2):
        raise InputError(tr("A temperature lies between 0 and 2, and Anthropic's protocol takes none."))
    if model.max_tokens < 1 or (model.context_tokens or 1) < 1:
        raise InputError(tr("A number of tokens must be more than zero."))


def check_judge(config: JudgeConfig) -> None:
    check_model(config.model, list(config.efforts.values()))
    prompts.check_template(config.template, config.mode)


def check_allowed(project: OpenProject, endpoint: Endpoint) -> None:
    with project.db.read():
        if settings.read(project.db).local_only and not endpoint.is_local:
            raise InputError(
                tr(
                    "This project allows only servers on this computer, and {address} is not one.",
                    address=endpoint.address,
                )
            )


def judge_named(project: OpenProject, name: str) -> Judge:
    with project.db.read():
        known = judges.every(project.db)
    for judge in known:
        if name_key(judge.name) == name_key(name):
            return judge
    names = ", ".join(judge.name for judge in known) or tr("none")
    raise InputError(tr("No judge is called {name}. This project has: {known}.", name=quoted(name), known=names))


def list_judges(project: OpenProject) -> list[JudgeTally]:
    with project.db.read():
        return [judges.tally(project.db, judge) for judge in judges.every(project.db)]


def add_judge(
    project: OpenProject,
    name: str,
    config: JudgeConfig,
    prices: Prices | None = None,
    parent: RaterId | None = None,
    *,
    tuned: bool = False,
) -> Judge:
    check_judge(config)
    with project.db.write():
        known = {name_key(one) for one in scope.kinds(project.db)}
        if unknown := [one for one in config.efforts if name_key(one) not in known]:
            raise InputError(tr("The project has no domain or criterion type {name}.", name=quoted(unknown[0])))
        if prices:
            judges.set_prices(project.db, config.model, prices)
        return judges.add(project.db, name, config, parent, tuned=tuned)


def add_panel(
    project: OpenProject, name: str, members: Sequence[str], arbiter: str | None = None, *, tuned: bool = False
) -> Judge:
    chosen = [judge_named(project, one) for one in (*members, *filter(None, [arbiter]))]
    if len({judge.id for judge in chosen}) < len(chosen) or any(
        isinstance(judge.config, PanelConfig) for judge in chosen
    ):
        raise InputError(tr("A panel is made of different judges, none of them a panel."))
    if (len(members) != 2) if arbiter else (len(members) < 3):
        raise InputError(tr("A majority needs three judges or more. An arbiter goes with exactly two."))
    config = PanelConfig(tuple(judge.id for judge in chosen[: len(members)]), chosen[-1].id if arbiter else None)
    with project.db.write():
        return judges.add(project.db, name, config, None, tuned=tuned)


def prices_of(project: OpenProject, model: Model) -> Prices | None:
    with project.db.read():
        return judges.prices(project.db, model)


def repriced(project: OpenProject, model: Model, prices: Prices | None, besides: str = "") -> list[str]:
    """The judges whose prices would change with this model's."""
    with project.db.read():
        if prices is None or judges.prices(project.db, model) in (None, prices):
            return []
        return [
            judge.name
            for judge in judges.every(project.db)
            if isinstance(judge.config, JudgeConfig)
            and (judge.config.model.endpoint.address, judge.config.model.name) == (model.endpoint.address, model.name)
            and name_key(judge.name) != name_key(besides)
        ]


def set_prices(project: OpenProject, model: Model, prices: Prices) -> None:
    """For calls from now on; earlier ones keep the cost that they had."""
    with project.db.write():
        judges.set_prices(project.db, model, prices)


def state_cost(project: OpenProject, name: str, amount: str, currency: str) -> Money:
    """What a thousand verdicts cost, for a judge that was run elsewhere."""
    judge, cost = judge_named(project, name), Money(unambiguous(amount), currency_code(currency))
    if judge.config is not None:
        raise InputError(tr("The cost of {name} comes from its calls.", name=quoted(judge.name)))
    if cost.amount < 0:
        raise InputError(tr("A price cannot be negative."))
    with project.db.write():
        judges.state_cost(project.db, judge.id, cost)
    return cost


def filter_choices(project: OpenProject) -> dict[str, list[str]]:
    with project.db.read():
        return scope.choices(project.db)


def preview(project: OpenProject, config: JudgeConfig, at: int = 0) -> dialects.Body:
    """The very request for the project's nth criterion, counting through its first responses; else for an example."""
    check_judge(config)
    db, asked = project.db, []
    with db.read():
        for response in scope.responses(db, RunScope())[:5]:
            sheet = own_work.sheet(db, None, response)
            leaves = [one for one in sheet.task.rubric if one.leaf and one.text]
            asked += [(sheet, leaf) for leaf in leaves[: 1 if config.mode is Mode.RUBRIC else None]]
        material, leaf = _EXAMPLE, _EXAMPLE.task.rubric[0]
        if asked:
            sheet, leaf = asked[at % len(asked)]
            material = Material(sheet.task, sheet.text, attachments.of_response(db, sheet.response))
    question = material.question(config, leaf)
    return dialects.request(
        config.model, question.prompt, replies.schema(list(question.criteria)), cache=config.mode is Mode.CRITERION
    )


def try_connection(project: OpenProject, config: JudgeConfig, control: Control | None = None) -> ConnectionTest:
    """List the server's models and ask for one verdict. Nothing from the project is sent."""
    check_allowed(project, config.model.endpoint)
    state, limits = RunState(), Limits(1, 0, _TEST_SECONDS)
    runner = Runner(
        config.model, keys.key_for(config.model.endpoint), None, limits, Purse(None), state, control or Control()
    )
    models = runner.list_models()
    if not config.model.name.strip():
        return ConnectionTest(models, None)
    check_judge(config)
    question, found = _EXAMPLE.question(config, _EXAMPLE.task.rubric[0]), [Verdict.unscored(FailureCause.TOO_LONG)]
    ids = list(question.criteria)

    def settle(exchange: RequestAndReply) -> FailureCause | None:
        found.append(
            Verdict.unscored(exchange.cause)
            if exchange.cause
            else replies.read(exchange.text, ids, _EXAMPLE.texts)[ids[0]]
        )
        return found[-1].cause

    runner.run([Job(question.prompt, replies.schema(ids), settle, lambda _: None)])
    return ConnectionTest(models, found[-1], state.stopped)
