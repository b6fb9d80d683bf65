"""Running a judge or a panel over what it has not yet judged."""

import hashlib
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice, zip_longest
from typing import NamedTuple

from onemb_desktop.domain.errors import GoneError, InputError, quoted
from onemb_desktop.domain.judging.calls import FailureCause, RequestAndReply, Verdict
from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, Mode, Model, PanelConfig, Usage
from onemb_desktop.domain.judging.runs import Extent, Forecast, Limits, RunScope
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import Answer, CriterionId, RaterId, ResponseId
from onemb_desktop.llm import prompts, replies
from onemb_desktop.llm.prompts import Material, Question
from onemb_desktop.llm.runner import Job
from onemb_desktop.operations.judging.judges import check_judge, judge_named
from onemb_desktop.operations.judging.running import REASONING_TOKENS, Work
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging import calls, judges
from onemb_desktop.store.judging import scope as scopes
from onemb_desktop.store.judging.calls import Subject
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.tasks import attachments

_TRIAL = 10
_TOKENS_PER_VERDICT = 120
_ASSUMED_TO_DIFFER = 0.2
_RESPONSES_AT_ONCE, _PANEL_STEP = 8, 2
_DECIDED = (Answer.YES, Answer.NO)
Wanted = Callable[[ResponseId, list[Criterion]], list[Criterion]]
"""Narrows a response's open criteria."""


class _Ask(NamedTuple):
    response: ResponseId
    material: Material
    question: Question
    open: list[Criterion]
    digest: str | None


class JudgeRun(Work):
    lock_word = "JudgeRun"

    def __init__(self, project: OpenProject, name: str, scope: RunScope | None = None, repeat: int = 1) -> None:
        """`repeat` above 1 asks again, to measure consistency; only the first run is audited."""
        self.judge = judge_named(project, name)
        super().__init__(project, self.judge.name)
        if self.judge.config is None:
            raise InputError(tr("The verdicts of {name} were imported, so it cannot be run here.", name=quoted(name)))
        if repeat < 1:
            raise InputError(tr("{value} must be more than zero.", value=repeat))
        self._scope, self._repeat = scope or RunScope(), repeat
        self._panel = self.judge.config if isinstance(self.judge.config, PanelConfig) else None
        with self.db.read():
            self._judges = {judge.id: judge for judge in judges.every(self.db)}
            self._responses = scopes.responses(self.db, self._scope)
        self._members = [self._judges[id_] for id_ in self._panel.members] if self._panel else [self.judge]
        self._arbiter = self._judges[self._panel.arbiter] if self._panel and self._panel.arbiter else None
        for config in self._configs():
            check_judge(config)
        self._trial: dict[ResponseId, set[CriterionId]] | None = None
        if self._scope.extent is Extent.TRIAL:
            self._trial = self._choose_trial()
            self._responses = list(self._trial)

    def _configs(self) -> list[JudgeConfig]:
        return [
            judge.config for judge in (*self._members, self._arbiter) if judge and isinstance(judge.config, JudgeConfig)
        ]

    def models(self) -> list[Model]:
        return [config.model for config in self._configs()]

    def claims(self) -> list[str]:
        return list(dict.fromkeys(judge.name for judge in (self.judge, *self._members)))

    # What is open

    def _answers(self, rater: RaterId, response: ResponseId) -> dict[CriterionId, Answer]:
        with self.db.read():
            return scopes.answers(self.db, rater, response, self._repeat)

    def _open(self, rater: RaterId, response: ResponseId) -> tuple[MarkingSheet | None, list[Criterion], bool]:
        """A response's criteria in scope with no yes or no, and whether any of them has been tried before.

        A response that has been withdrawn since the run began has no sheet, and nothing open.
        """
        with self.db.read():
            try:
                sheet = own_work.sheet(self.db, None, response)
            except GoneError:
                return None, [], False
            if sheet.digest is None:
                return None, [], False
            answers = self._answers(rater, response)
            allowed = self._trial[response] if self._trial is not None else None
            if self._scope.extent is Extent.MARKED:
                allowed = scopes.marked_by_experts(self.db, response)
        leaves = (one for one in sheet.task.rubric if one.leaf and one.text and (allowed is None or one.id in allowed))
        open_ = [one for one in leaves if answers.get(one.id) not in _DECIDED]
        return sheet, open_, bool(open_) and all(one.id in answers for one in open_)

    def _choose_trial(self) -> dict[ResponseId, set[CriterionId]]:
        """Ten calls' worth, spread over the responses in a fixed shuffle."""

        def shuffled(number: int) -> bytes:
            return hashlib.blake2s(b"%d" % number).digest()

        found = (
            (response, self._open(self.judge.id, response)[1]) for response in sorted(self._responses, key=shuffled)
        )
        first = list(islice(((response, open_) for response, open_ in found if open_), _TRIAL))
        if all(config.mode is Mode.RUBRIC for config in self._configs()):
            return {response: {one.id for one in open_} for response, open_ in first}
        chosen: dict[ResponseId, set[CriterionId]] = {}
        each = (
            [(response, id_) for id_ in sorted((one.id for one in open_), key=shuffled)] for response, open_ in first
        )
        for response, criterion in islice(filter(None, (pair for row in zip_longest(*each) for pair in row)), _TRIAL):
            chosen.setdefault(response, set()).add(criterion)
        return chosen

    def _asks(self, rater: RaterId, config: JudgeConfig, wanted: Wanted | None = None) -> Iterator[Iterator[_Ask]]:
        """Each response's calls. Responses that have only failed before come last, so they never hold up the rest."""

        def calls_for(sheet: MarkingSheet, open_: list[Criterion]) -> Iterator[_Ask]:
            with self.db.read():
                material = Material(sheet.task, sheet.text, attachments.of_response(self.db, sheet.response))
            for group in [open_] if config.mode is Mode.RUBRIC else ([one] for one in open_):
                yield _Ask(sheet.response, material, material.question(config, group[0]), group, sheet.digest)

        later: list[ResponseId] = []
        for responses in (self._responses, later):
            for response in responses:
                sheet, open_, tried = self._open(rater, response)
                if sheet is None:
                    continue
                if tried and responses is not later:
                    later.append(response)
                elif open_ := wanted(response, open_) if wanted else open_:
                    yield calls_for(sheet, open_)

    def _disputed(self, response: ResponseId, open_: list[Criterion], *, or_unknown: bool = False) -> list[Criterion]:
        """Where the two members differ, and the arbiter has not already given a verdict of its own."""
        assert self._arbiter
        first, second, third = (self._answers(judge.id, response) for judge in (*self._members, self._arbiter))
        pairs = {one: {first.get(one.id), second.get(one.id)} for one in open_ if third.get(one.id) not in _DECIDED}
        return [one for one, pair in pairs.items() if (not pair <= {*_DECIDED} if or_unknown else pair == {*_DECIDED})]

    # The forecast

    def forecast(self) -> Forecast:
        found = Forecast()
        for judge in self._members:
            self._expect(found, judge, judge.id)
        if self._arbiter:
            self._expect(found, self._arbiter, self.judge.id, self._disputed)
            before = found.calls
            self._expect(
                found, self._arbiter, self.judge.id, partial(self._disputed, or_unknown=True), _ASSUMED_TO_DIFFER
            )
            if found.calls > before:
                found.notes.append(tr("This assumes that the two judges differ on one criterion in five."))
        if self._panel:
            found.derived = sum(len(self._open(self.judge.id, response)[1]) for response in self._responses)
        return found

    def _expect(
        self, forecast: Forecast, judge: Judge, rater: RaterId, wanted: Wanted | None = None, share: float = 1
    ) -> None:
        if not isinstance(config := judge.config, JudgeConfig):
            return
        with self.db.read():
            usual = calls.usual_output(self.db, judge.id)
        count = tokens = written = 0.0
        for ask in (ask for asks in self._asks(rater, config, wanted) for ask in asks):
            if not ask.question.prompt.fits(config.model):
                forecast.too_long += 1
                continue
            assumed = _TOKENS_PER_VERDICT * len(ask.question.criteria) + REASONING_TOKENS.get(
                ask.question.prompt.effort or "", 0
            )
            count, tokens = count + share, tokens + share * ask.question.prompt.tokens
            written += share * min(usual or assumed, config.model.max_tokens)
        sends = prompts.slots(config.template) & {"prompt", "reference_answer"} | {"response", "criterion"}
        self.expect(forecast, config.model, math.ceil(round(count, 6)), Usage(round(tokens), 0, round(written)), sends)

    # The run

    def stages(self, limits: Limits) -> Iterator[tuple[Model, Iterable["Job"]]]:
        """On a budget a panel's members advance together, so that what is spent yields verdicts of the panel."""
        everything = self._responses
        step = _PANEL_STEP if self._panel and limits.budget is not None else max(len(everything), 1)
        for start in range(0, len(everything), step):
            self._responses = everything[start : start + step]
            for judge in self._members:
                if isinstance(judge.config, JudgeConfig):
                    yield judge.config.model, self._jobs(judge.id, judge.config)
            if self._panel:
                self.combine()
            if self._arbiter and isinstance(config := self._arbiter.config, JudgeConfig):
                # Kept as the panel's: as the arbiter's own they would have it audited on the hard cases alone.
                yield config.model, self._jobs(self.judge.id, config, self._disputed)
            if self.state.stopped:
                break
        self._responses = everything

    def _jobs(self, rater: RaterId, config: JudgeConfig, wanted: Wanted | None = None) -> Iterator["Job"]:
        """A few responses take turns, so that each one's first call can fill the provider's cache for the rest."""
        responses = self._asks(rater, config, wanted)
        while group := list(islice(responses, _RESPONSES_AT_ONCE)):
            yield from (self._job(rater, config, ask) for row in zip_longest(*group) for ask in row if ask)

    def _store(self, subject: Subject, verdicts: dict[Criterion, Verdict], call: int | None) -> None:
        with self.storing() as batch:
            stored = calls.store_verdicts(self.db, batch, subject, verdicts, call)
        self._count(subject, stored)

    def _count(self, subject: Subject, verdicts: dict[Criterion, Verdict]) -> None:
        if subject.rater != self.judge.id:  # a panel's outcome is its own verdicts, not its members'
            return
        causes = [verdict.cause for verdict in verdicts.values() if verdict.cause]
        self.state.stored += len(verdicts) - len(causes)
        self.state.failures = self.state.failures + Counter(causes)

    def _job(self, rater: RaterId, config: JudgeConfig, ask: _Ask) -> Job:
        question, ids = ask.question, list(ask.question.criteria)
        lone = question.criteria.get("")
        subject = Subject(
            ask.material.task.id,
            rater,
            ask.response,
            lone.id if lone else None,
            self._repeat,
            question.left_out,
            ask.digest,
        )
        lacking = dict.fromkeys(ask.open, Verdict.unscored(FailureCause.TOO_LONG))
        last_call: int | None = None

        def settle(exchange: RequestAndReply) -> FailureCause | None:
            nonlocal lacking, last_call
            said = {} if exchange.cause else replies.read(exchange.text, ids, ask.material.texts)
            failed = Verdict.unscored(exchange.cause or FailureCause.UNREADABLE)
            now = {one: said.get(id_, failed) for id_, one in question.criteria.items() if one in lacking}
            good = {one: verdict for one, verdict in now.items() if not verdict.cause}
            cause = next((verdict.cause for verdict in now.values() if verdict.cause), None)
            with self.storing() as batch:
                call = calls.record(self.db, batch, subject, exchange, question.prompt.opening, cause)
                stored = calls.store_verdicts(self.db, batch, subject, good, call)
            lacking, last_call = {one: verdict for one, verdict in now.items() if verdict.cause}, call
            self._count(subject, stored)
            return cause

        return Job(
            question.prompt,
            replies.schema(ids),
            settle,
            lambda _: self._store(subject, lacking, last_call),
            config.mode is Mode.CRITERION,
        )

    def combine(self) -> None:
        """Give the panel's verdict wherever its members have spoken, except where the arbiter is still to be called."""
        callable_arbiter = self._arbiter is not None and self._arbiter.config is not None
        for response in self._responses:
            sheet, open_, _ = self._open(self.judge.id, response)
            said = [self._answers(judge.id, response) for judge in self._members]
            ruled = self._answers(self._arbiter.id, response) if self._arbiter else {}
            verdicts = {}
            for one in open_:
                votes = Counter(answers.get(one.id) for answers in said)
                winner = next((answer for answer in _DECIDED if 2 * votes[answer] > len(said)), None)
                if winner is None and self._arbiter and votes[Answer.YES] and votes[Answer.NO]:
                    winner = ruled[one.id] if ruled.get(one.id) in _DECIDED else None
                    if winner is None and callable_arbiter:
                        continue
                if winner is not None:
                    verdicts[one] = Verdict(winner)
                elif not (votes[None] and self.state.stopped):
                    verdicts[one] = Verdict.unscored(FailureCause.NO_MAJORITY)
            if sheet and verdicts:
                subject = Subject(sheet.task.id, self.judge.id, response, repeat=self._repeat, digest=sheet.digest)
                self._store(subject, verdicts, None)
