"""Collecting a model's responses to the project's tasks."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from onemb_desktop.domain.errors import GoneError, InputError
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.judging.calls import FailureCause, RequestAndReply
from onemb_desktop.domain.judging.judges import Model, Prices, Usage
from onemb_desktop.domain.judging.runs import Extent, Forecast, Limits, RunScope
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.terms import TaskId, name_key, wording
from onemb_desktop.llm.prompts import task_prompt
from onemb_desktop.llm.runner import Job
from onemb_desktop.operations.judging.judges import check_model, set_prices
from onemb_desktop.operations.judging.running import REASONING_TOKENS, Work
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging import calls
from onemb_desktop.store.judging import scope as scopes
from onemb_desktop.store.judging.calls import Subject
from onemb_desktop.store.tasks import editing, responses, tasks

_TRIAL, _MOST_SAMPLES = 10, 100
_TOKENS_PER_RESPONSE = 1500
_STILL_A_RESPONSE = (None, FailureCause.CUT_OFF, FailureCause.REFUSED)


class Collection(Work):
    lock_word = "Collection"

    def __init__(
        self,
        project: OpenProject,
        model: Model,
        scope: RunScope | None = None,
        samples: int = 1,
        name: str = "",
        prices: Prices | None = None,
    ) -> None:
        """`name` is what the responses go by in results; by default the model's own."""
        check_model(model)
        if not 1 <= samples <= _MOST_SAMPLES:
            raise InputError(tr("Samples must be 1 to {n}.", n=_MOST_SAMPLES))
        scope, name = scope or RunScope(), wording(name or model.name)
        with project.db.read():
            known = scopes.choices(project.db)["model"]
            self._tasks = scopes.tasks(project.db, scope)
        super().__init__(project, next((one for one in known if name_key(one) == name_key(name)), name))
        self._prices, self._known = prices, self.label in known
        self._model, self._samples, self._most = model, samples, _TRIAL if scope.extent is Extent.TRIAL else None

    def models(self) -> list[Model]:
        return [self._model]

    def prices(self, model: Model) -> Prices | None:
        return self._prices or super().prices(model)

    def _task(self, id_: TaskId) -> Task | None:
        """Read a task, unless it has been withdrawn since the run began."""
        try:
            return tasks.read(self.db, id_)
        except GoneError:
            return None

    def _lacking(self) -> Iterator[tuple[Task, int]]:
        """Samples that the project has, even with no text, are never collected: they may have been marked."""
        left = self._most
        for id_ in self._tasks:
            with self.db.read():
                task = self._task(id_)
                have = editing.samples(self.db, id_).get((name_key(self.label), ""), {})
            if task is None:
                continue
            for step in range(1, self._samples - len(have) + 1) if task.prompt else ():
                if left == 0:
                    return
                left = left and left - 1
                yield task, max(have, default=0) + step

    def forecast(self) -> Forecast:
        found, count, tokens, attached = Forecast(), 0, 0, set()
        for task, _ in self._lacking():
            if not (prompt := task_prompt(task, None)).fits(self._model):
                found.too_long += 1
                continue
            count, tokens = count + 1, tokens + prompt.tokens
            attached |= {task.id} if task.attachments else set()
        each = min(_TOKENS_PER_RESPONSE + REASONING_TOKENS.get(self._model.effort or "", 0), self._model.max_tokens)
        self.expect(found, self._model, count, Usage(tokens, 0, count * each), ["prompt"])
        if self._known:
            note = tr(
                "The project already has responses from {name}, and results will pool these with them.", name=self.label
            )
            found.notes.append(note)
        if attached:
            found.notes.append(
                trn(
                    "{n} task has attachments, which are not sent.",
                    "{n} tasks have attachments, which are not sent.",
                    len(attached),
                )
            )
        return found

    def stages(self, limits: Limits) -> Iterator[tuple[Model, Iterable["Job"]]]:
        if self._prices:
            set_prices(self.project, self._model, self._prices)
        yield self._model, (self._job(task, sample) for task, sample in self._lacking())

    def _job(self, task: Task, sample: int) -> Job:
        prompt, subject = task_prompt(task, self._model.effort), Subject(task.id)

        def settle(exchange: RequestAndReply) -> FailureCause | None:
            """A reply that is cut off or refuses is the model's answer all the same; asking again would flatter it."""
            usable = exchange.cause in _STILL_A_RESPONSE and bool(exchange.text.strip())
            cause = exchange.cause or (None if usable else FailureCause.UNREADABLE)
            cut_off = bool(exchange.cause) or exchange.text.count("<think>") > exchange.text.count("</think>")
            with self.storing() as batch:
                now = self._task(task.id)
                if now is None or (now.prompt, now.system_prompt) != (task.prompt, task.system_prompt):
                    calls.record(self.db, batch, subject, exchange, prompt.opening, cause)
                    return None  # it answers a prompt that the project no longer has
                key = ResponseKey(self.label, sample=sample)
                response = (
                    responses.add(self.db, task.id, key, exchange.text, exchange.cost, cut_off=cut_off)
                    if usable
                    else None
                )
                calls.record(self.db, batch, replace(subject, response=response), exchange, prompt.opening, cause)
            self.state.stored += usable
            self.state.cut_off += usable and cut_off
            return None if usable else cause

        def finish(cause: FailureCause) -> None:
            self.state.failures = self.state.failures + Counter([cause])

        return Job(prompt, None, settle, finish)
