"""Collecting a model's responses to the project's tasks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from onemb_desktop.documents.reading import awaits_calculation
from onemb_desktop.domain.documents import GapKind
from onemb_desktop.domain.errors import GoneError, InputError
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.judging.calls import CallSubject, FailureCause, RequestAndReply
from onemb_desktop.domain.judging.judges import Model, Prices, Usage
from onemb_desktop.domain.judging.runs import TRIAL_CALLS, Extent, Forecast, RunLimits, RunScope
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.terms import TaskId, name_key, normalise_wording
from onemb_desktop.llm.files import ReadFile, SentFile, write_files
from onemb_desktop.llm.prompts import Prompt, task_prompt
from onemb_desktop.llm.runner import Job
from onemb_desktop.llm.thinking import answer_after_thinking
from onemb_desktop.operations.judging.configs import check_model
from onemb_desktop.operations.judging.planned_run import Phase, PlannedRun, assumed_reasoning_tokens
from onemb_desktop.operations.judging.prices import set_prices
from onemb_desktop.operations.judging.run_locks import COLLECTING
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging.calls import record_call
from onemb_desktop.store.judging.scope import choices as filter_choices
from onemb_desktop.store.judging.scope import tasks as tasks_in_scope
from onemb_desktop.store.tasks import attachments, responses, tasks

_MOST_SAMPLES = 100
_TOKENS_PER_RESPONSE = 1500


def _is_a_response(exchange: RequestAndReply) -> bool:
    """Say whether a reply is the model's answer.

    One that is cut off, refuses or holds only thinking is, since asking again would flatter the model.
    """
    if exchange.cause is None:
        return bool(exchange.text.strip()) or exchange.has_thinking
    return exchange.cause in (FailureCause.CUT_OFF, FailureCause.REFUSED)


def _as_already_spelt(name: str, known_names: list[str]) -> str:
    for known in known_names:
        if name_key(known) == name_key(name):
            return known
    return name


class CollectionRun(PlannedRun):
    lock_kind = COLLECTING

    def __init__(
        self,
        project: OpenProject,
        model: Model,
        scope: RunScope | None = None,
        samples: int = 1,
        name: str = "",
        prices: Prices | None = None,
    ) -> None:
        """Plan a run that brings each task to `samples` responses, under `name` or else the model's own."""
        check_model(model)
        if not 1 <= samples <= _MOST_SAMPLES:
            raise InputError(tr("Samples must be 1 to {n}.", n=_MOST_SAMPLES))
        scope = scope or RunScope()
        with project.db.read():
            known_models = filter_choices(project.db)["model"]
            self._task_ids = tasks_in_scope(project.db, scope)
        super().__init__(project, _as_already_spelt(normalise_wording(name or model.name), known_models))
        self._model = model
        self._samples = samples
        self._new_prices = prices
        self._is_known_model = self.label in known_models
        self._most_calls = TRIAL_CALLS if scope.extent is Extent.TRIAL else None

    def models(self) -> list[Model]:
        return [self._model]

    def prices_of(self, model: Model) -> Prices | None:
        return self._new_prices or super().prices_of(model)

    def _read_task(self, task_id: TaskId) -> Task | None:
        """Read a task, unless it has been withdrawn since the run began."""
        try:
            return tasks.read(self.db, task_id)
        except GoneError:
            return None

    def _missing_samples(self) -> Iterator[tuple[Task, int]]:
        """Give the task and the sample number of each response that is missing.

        Samples that the project has, even with no text, are never collected: they may have been marked.
        """
        for task_id in self._task_ids:
            with self.db.read():
                task = self._read_task(task_id)
                present = responses.sample_digests(self.db, task_id, self.label)
            if task is None or not task.prompt:
                continue
            first_new = max(present, default=0) + 1
            for sample in range(first_new, first_new + self._samples - len(present)):
                yield task, sample

    def _samples_to_collect(self) -> Iterator[tuple[Task, int]]:
        return islice(self._missing_samples(), self._most_calls)

    def _attachments(self, task: Task, *, calculate: bool) -> list[SentFile]:
        with self.db.read():
            files = attachments.task_files(self.db, task.id)
        return [SentFile.text_of(ReadFile(path, data, of_task=True, calculate=calculate)) for path, data in files]

    def forecast(self) -> Forecast:
        forecast = Forecast()
        calls = 0
        input_tokens = 0
        sends = {"prompt"}
        for task, _ in self._samples_to_collect():
            attached = self._attachments(task, calculate=False)
            prompt = task_prompt(task, None, write_files(attached))
            if not prompt.fits(self._model):
                forecast.too_long += 1
                continue
            calls += 1
            input_tokens += prompt.likely_tokens
            for sent in attached:
                sends.add("attachments")
                for gap in sent.gaps():
                    if gap.kind is not GapKind.UNCALCULATED or not awaits_calculation(sent.file.document):
                        forecast.omitted.setdefault(gap.kind, {})[task.id, sent.file.path] = sent.file.path
        output_each = min(_TOKENS_PER_RESPONSE + assumed_reasoning_tokens(self._model.effort), self._model.max_tokens)
        usage = Usage(input=input_tokens, output=calls * output_each)
        self.add_to_forecast(forecast, self._model, calls, usage, sends)
        if self._is_known_model:
            note = tr(
                "The project already has responses from {name}, and results will pool these with them.", name=self.label
            )
            forecast.notes.append(note)
        if "attachments" in sends:
            forecast.notes.append(tr("The tasks' attachments are sent as text. The model can answer only in text."))
        return forecast

    def phases(self, limits: RunLimits) -> Iterator[Phase]:
        if self._new_prices:
            set_prices(self.project, self._model, self._new_prices)
        yield Phase(self._model, (self._job(task, sample) for task, sample in self._samples_to_collect()))

    def _job(self, task: Task, sample: int) -> Job:
        attached = self._attachments(task, calculate=True)
        prompt = task_prompt(task, self._model.effort, write_files(attached))
        subject = CallSubject(task.id, omissions=tuple(omission for sent in attached for omission in sent.omissions()))
        return Job(
            prompt,
            schema=None,
            store_attempt=partial(self._store_attempt, task, sample, prompt, subject),
            give_up=lambda cause: self.state.add_failures([cause]),
        )

    def _store_attempt(
        self, task: Task, sample: int, prompt: Prompt, subject: CallSubject, exchange: RequestAndReply
    ) -> FailureCause | None:
        """Record a call, and store its reply if that is a response.

        Return why a response is still lacking; None if one was stored, or if the task has changed and needs none.
        """
        if not _is_a_response(exchange):
            cause = exchange.cause or FailureCause.UNREADABLE
            with self.log.storing() as batch:
                record_call(self.db, batch, subject, exchange, prompt.opening, cause)
                return cause if self._still_asks_the_same(task) else None
        answer = answer_after_thinking(exchange.text, asked=task.system_prompt + task.prompt)
        cut_off = exchange.cause is not None or not answer.strip()
        response = None
        with self.log.storing() as batch:
            if self._still_asks_the_same(task):
                key = ResponseKey(self.label, sample=sample)
                response = responses.add(self.db, task.id, key, answer, exchange.cost, cut_off=cut_off)
            record_call(self.db, batch, replace(subject, response=response), exchange, prompt.opening, exchange.cause)
        if response is not None:
            self.state.stored += 1
            if cut_off:
                self.state.cut_off += 1
        return None

    def _still_asks_the_same(self, task: Task) -> bool:
        """Say whether the project still has this task, with the prompts that were sent."""
        present = self._read_task(task.id)
        return present is not None and present.prompt == task.prompt and present.system_prompt == task.system_prompt
