"""Trying a judge out before a run: previewing its request, and testing its connection."""

from onemb_desktop.domain.judging.calls import ConnectionTest, FailureCause, RequestAndReply, Verdict
from onemb_desktop.domain.judging.judges import JudgeConfig, Mode, Model
from onemb_desktop.domain.judging.runs import Control, Destination, RunLimits, RunScope, RunState
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.tasks.task import Criterion, Task
from onemb_desktop.domain.terms import CriterionId, Scheme, TaskId
from onemb_desktop.llm.judge_prompt import Question, QuestionBuilder, judgeable_criteria
from onemb_desktop.llm.judge_reply import read_verdicts, reply_schema
from onemb_desktop.llm.material import Material, sends_attachments
from onemb_desktop.llm.provider_client import list_models
from onemb_desktop.llm.request_bodies import Body, as_recorded, build_request
from onemb_desktop.llm.runner import Job, Purse, Runner
from onemb_desktop.operations.judging.configs import check_judge, check_model_allowed, destination_of
from onemb_desktop.operations.judging.keys import find_key
from onemb_desktop.operations.judging.pending_call import read_material
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.judging import scope
from onemb_desktop.store.marking import own_work

_RESPONSES_PREVIEWED = 5
_TEST_LIMITS = RunLimits(concurrency=1, retries=0, timeout=90)
_EXAMPLE_CRITERION = Criterion(
    id=CriterionId(0),
    key="1",
    revision=0,
    text="Gives 42 as the result.",
    weight=1,
    types=(),
    rationale="",
    parent=None,
    depth=0,
    leaf=True,
)
_EXAMPLE_TASK = Task(
    id=TaskId(0),
    key="example",
    title="",
    domain="",
    subset="",
    scheme=Scheme.EXPERT,
    as_of="",
    time_sensitivity="",
    tags=(),
    prompt="What is 6 times 7?",
    system_prompt="",
    reference_answer="42",
    rubric=(_EXAMPLE_CRITERION,),
    attachments=(),
)
_EXAMPLE = Material(_EXAMPLE_TASK, "Six times seven is 42.")


def preview_request(project: OpenProject, config: JudgeConfig, position: int = 0) -> Body:
    """Build the very request that a run would send. `position` counts round the calls for the first few responses."""
    check_judge(config)
    question = _question_to_preview(project.db, config, position)
    schema = reply_schema(question.choices)
    return as_recorded(build_request(config.model, question.prompt, schema, cache=config.is_cached))


def _question_to_preview(db: Database, config: JudgeConfig, position: int) -> Question:
    """Build a question from the project or, where that has nothing to judge, from the built-in example."""
    choices: list[tuple[MarkingSheet, Criterion]] = []
    with db.read():
        responses = scope.responses(db, RunScope())[:_RESPONSES_PREVIEWED]
        sheets = [own_work.sheet(db, None, response) for response in responses]
    for sheet in sheets:
        criteria = judgeable_criteria(sheet.task)
        if config.mode is Mode.RUBRIC:
            criteria = criteria[:1]  # one call covers them all
        choices += [(sheet, criterion) for criterion in criteria]
    if not choices:
        return QuestionBuilder(_EXAMPLE, config).build(_EXAMPLE_CRITERION)
    sheet, criterion = choices[position % len(choices)]
    material = read_material(db, sheet, with_attachments=sends_attachments(config))
    return QuestionBuilder(material, config).build(criterion)


def allowed_destination(project: OpenProject, model: Model) -> Destination:
    """Return where a call to this model would go, unless the project forbids it."""
    check_model_allowed(project, model)
    return destination_of(model)


def try_connection(project: OpenProject, config: JudgeConfig, control: Control | None = None) -> ConnectionTest:
    """List the server's models and ask for one verdict. Nothing from the project is sent."""
    endpoint = config.model.endpoint
    check_model_allowed(project, config.model)
    key = find_key(endpoint)
    models = list_models(endpoint, key)
    if not config.model.name.strip():
        return ConnectionTest(models, verdict=None)
    check_judge(config)
    runner = Runner(
        model=config.model,
        key=key,
        prices=None,
        limits=_TEST_LIMITS,
        purse=Purse(budget=None),
        state=RunState(),
        control=control or Control(),
    )
    verdict = _judge_example(runner, config)
    return ConnectionTest(models, verdict, problem=runner.state.stopped)


def _judge_example(runner: Runner, config: JudgeConfig) -> Verdict:
    question = QuestionBuilder(_EXAMPLE, config).build(_EXAMPLE_CRITERION)
    verdict = Verdict.unscored(FailureCause.TOO_LONG)  # which stands if the prompt is never sent

    def keep_verdict(exchange: RequestAndReply) -> FailureCause | None:
        nonlocal verdict
        if exchange.cause:
            verdict = Verdict.unscored(exchange.cause)
        else:
            [verdict] = read_verdicts(exchange.text, question.choices, _EXAMPLE.texts).values()
        return verdict.cause

    runner.run(
        [Job(question.prompt, reply_schema(question.choices), store_attempt=keep_verdict, give_up=lambda _: None)]
    )
    return verdict
