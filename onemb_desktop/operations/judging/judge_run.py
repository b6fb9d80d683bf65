"""Running a judge or a panel over what it has not yet judged."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from onemb_desktop.domain.documents import GapKind
from onemb_desktop.domain.errors import InputError, first_few, quoted
from onemb_desktop.domain.judging.calls import CallSubject, FailureCause, RequestAndReply, Verdict
from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, Mode, Model, PanelConfig, Usage
from onemb_desktop.domain.judging.panels import is_incomplete_vote, is_split_vote, panel_answer
from onemb_desktop.domain.judging.runs import Control, Extent, Forecast, RunLimits, RunScope, SplitSide
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import DECIDED, Answer, RaterId, ResponseId
from onemb_desktop.domain.value.money import Money
from onemb_desktop.llm.judge_prompt import Question
from onemb_desktop.llm.judge_reply import reply_schema
from onemb_desktop.llm.material import sends_attachments
from onemb_desktop.llm.runner import Job, Purse
from onemb_desktop.llm.templates import slots_in
from onemb_desktop.llm.thinking import starts_with_thinking
from onemb_desktop.operations.judging.backlog import Backlog, CriteriaFilter, UndecidedResponse, take_turns
from onemb_desktop.operations.judging.configs import check_judge
from onemb_desktop.operations.judging.judges import judge_named
from onemb_desktop.operations.judging.looks import Looks
from onemb_desktop.operations.judging.pending_call import PendingCall, causes_among
from onemb_desktop.operations.judging.planned_run import Phase, PlannedRun, assumed_reasoning_tokens
from onemb_desktop.operations.judging.run_locks import JUDGING
from onemb_desktop.operations.judging.version_watch import VersionWatch
from onemb_desktop.operations.judging.versions import last_errors
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging import judges
from onemb_desktop.store.judging.calls import mean_output_tokens, note_in_flight, note_landed, record_call
from onemb_desktop.store.judging.provider_batches import read_batches
from onemb_desktop.store.judging.unseen import unseen_on
from onemb_desktop.store.judging.verdicts import store_verdicts
from onemb_desktop.store.judging.written_requests import count_unanswered_in

_TOKENS_PER_VERDICT = 120
_SHARE_ASSUMED_TO_DIFFER = 0.2
_RESPONSES_TAKING_TURNS = 8
_RESPONSES_PER_ROUND_ON_A_BUDGET = 2


def _assumed_output_tokens(question: Question) -> int:
    return _TOKENS_PER_VERDICT * len(question.criteria) + assumed_reasoning_tokens(question.prompt.effort)


def _kinds_of_text_sent(config: JudgeConfig, *, has_attachments: bool) -> set[str]:
    optional_kinds = slots_in(config.template) & {"prompt", "reference_answer"}
    if has_attachments and sends_attachments(config):
        optional_kinds.add("attachments")
    if config.examples:
        optional_kinds.add("tuning")
    return {"response", "criterion", *optional_kinds}


def _forecast_files(forecast: Forecast, call: PendingCall) -> None:
    """Count a call that will not be made, and note what will be sent of the files and what will not."""
    question = call.question
    if starts_with_thinking(call.sheet.text):
        forecast.with_thinking.add(call.sheet.response)
    if question.not_asked is FailureCause.TOO_LONG:
        forecast.too_long += 1
        return
    if question.not_asked:
        forecast.unreadable += 1
    else:
        forecast.pictures += len(question.prompt.pictures)
    for omission in question.omissions:
        if omission.gap.kind is not GapKind.UNCALCULATED or not call.material.will_calculate(omission):
            files = forecast.omitted.setdefault(omission.gap.kind, {})
            files[None if omission.of_task else call.sheet.response, call.sheet.task.id, omission.file] = omission.file


class JudgeRun(PlannedRun):
    lock_kind = JUDGING

    def __init__(
        self, project: OpenProject, judge: str | Judge, scope: RunScope | None = None, repeat: int = 1
    ) -> None:
        """Plan a run. A `repeat` above 1 asks again, to measure consistency; only the first run is audited.

        A judge that is not yet in the project can only be forecast.
        """
        self._judge = judge_named(project, judge) if isinstance(judge, str) else judge
        super().__init__(project, self._judge.name)
        if self._judge.config is None:
            raise InputError(
                tr("The verdicts of {name} were imported, so it cannot be run here.", name=quoted(self.label))
            )
        if repeat < 1:
            raise InputError(tr("{value} must be more than zero.", value=repeat))
        self._repeat = repeat
        self._is_panel = isinstance(self._judge.config, PanelConfig)
        self._members, self._arbiter = self._read_members_and_arbiter()
        judges_asked = [self._judge, *self._members] if self._is_panel else [self._judge]
        self._looks = Looks(self.db, judges_asked if repeat == 1 else [], scope or RunScope())
        self._scope = scope = self._looks.scope()
        self._version_watch = VersionWatch(self.db, [self._judge, *self._members])
        self._backlog = Backlog(self.db, scope, repeat)
        for config in self._callable_configs():
            check_judge(config)
        if scope.extent is Extent.TRIAL:
            whole_rubrics = all(config.mode is Mode.RUBRIC for config in self._callable_configs())
            self._backlog.narrow_to_trial(self._judge.id, whole_rubrics=whole_rubrics)
        elif scope.extent is Extent.LAST_ERRORS:
            self._backlog.narrow_to(last_errors(project, self._judge))

    def _read_members_and_arbiter(self) -> tuple[list[Judge], Judge | None]:
        """Return the judges on the panel. A judge that is no panel is its own only member."""
        panel = self._judge.config
        if not isinstance(panel, PanelConfig):
            return [self._judge], None
        with self.db.read():
            judges_by_id = {judge.id: judge for judge in judges.read_all(self.db)}
        members = [judges_by_id[member] for member in panel.members]
        arbiter = judges_by_id[panel.arbiter] if panel.arbiter else None
        return members, arbiter

    def _callable_configs(self) -> list[JudgeConfig]:
        """List the configurations of the members and the arbiter. Those whose verdicts were imported have none."""
        seated = [*self._members, self._arbiter] if self._arbiter else self._members
        return [judge.config for judge in seated if isinstance(judge.config, JudgeConfig)]

    def models(self) -> list[Model]:
        return [config.model for config in self._callable_configs()]

    def names_to_lock(self) -> list[str]:
        return list(dict.fromkeys(judge.name for judge in (self._judge, *self._members)))

    def check(self, limits: RunLimits) -> None:
        super().check(limits)
        self.check_nothing_is_out()

    def check_nothing_is_out(self) -> None:
        """Refuse to ask a judge while a provider holds requests of its, which would be paid for twice."""
        for member in self._members:
            with self.db.read():
                is_out = any(batch.is_open for batch in read_batches(self.db, member.id))
            if is_out:
                message = tr(
                    "{name} has a batch out. Collect its results, or cancel it, first.", name=quoted(member.name)
                )
                raise InputError(message)

    def carry_out(self, limits: RunLimits, purse: Purse, control: Control) -> None:
        self._bring_back_if_measured()
        super().carry_out(limits, purse, control)

    def _bring_back_if_measured(self) -> None:
        """A judge that is put away stays so only while it is tried on the tuning tasks."""
        is_trial = self._scope.side is SplitSide.TUNING or self._scope.extent is Extent.LAST_ERRORS
        if self._judge.put_away and not is_trial:
            with self.db.write():
                judges.set_put_away(self.db, self._judge, put_away=False)

    # The forecast

    def forecast(self) -> Forecast:
        return self._fill_in(Forecast())

    def _fill_in(self, forecast: Forecast) -> Forecast:
        for member in self._members:
            self._forecast_calls(forecast, member, member.id)
        forecast.notes += self._warnings()
        if self._arbiter:
            self._forecast_arbiter(forecast, self._arbiter)
        if self._is_panel:
            responses = self._backlog.undecided(self._judge.id, self._backlog.responses)
            forecast.derived = sum(len(undecided.criteria) for undecided in responses)
            if forecast.cost and any(model.endpoint.server.has_batches for model in self.models()):
                forecast.notes.append(
                    tr("To pay half, first run each member as a batch. The panel takes those verdicts.")
                )
        return forecast

    def _warnings(self) -> list[str]:
        """Warn of requests that are out in files, and of a look at the held-out tasks."""
        warnings = []
        for member in self._members:
            with self.db.read():
                out = count_unanswered_in(self.db, member.id, self._repeat, set(self._backlog.responses))
            if out:
                warning = tr(
                    "Requests of {judge} were written to {files}, and {n:,} have no reply yet. If those are still"
                    " coming, asking again pays twice.",
                    judge=member.name,
                    files=first_few(sorted(out)),
                    n=out.total(),
                )
                warnings.append(warning)
        return warnings + self._looks.notes(self._backlog.responses)

    def _forecast_arbiter(self, forecast: Forecast, arbiter: Judge) -> None:
        """Add a call wherever the members differ, and a share of one wherever they have yet to speak."""
        self._forecast_calls(forecast, arbiter, self._judge.id, only=partial(self._left_to_arbiter, is_split_vote))
        certain_calls = forecast.calls
        not_yet_voted = partial(self._left_to_arbiter, is_incomplete_vote)
        self._forecast_calls(forecast, arbiter, self._judge.id, only=not_yet_voted, share=_SHARE_ASSUMED_TO_DIFFER)
        if forecast.calls > certain_calls:
            forecast.notes.append(tr("This assumes that the two judges differ on one criterion in five."))

    def _forecast_calls(
        self, forecast: Forecast, judge: Judge, rater: RaterId, only: CriteriaFilter | None = None, share: float = 1
    ) -> None:
        """Add the calls to `judge` that would decide what `rater` has not, or this share of them."""
        config = judge.config
        if not isinstance(config, JudgeConfig):
            return
        with self.db.read():
            usual_output = mean_output_tokens(self.db, judge.id)
        calls = input_tokens = output_tokens = 0.0
        most_input_tokens = 0
        has_attachments = False
        by_response = self._backlog.calls_by_response(rater, config, self._backlog.responses, only, calculate=False)
        for call in chain.from_iterable(by_response):
            _forecast_files(forecast, call)
            if call.question.not_asked:
                continue
            has_attachments |= bool(call.sheet.task.attachments)
            calls += share
            most_input_tokens += call.question.prompt.most_tokens
            input_tokens += share * call.question.prompt.likely_tokens
            output_tokens += share * min(usual_output or _assumed_output_tokens(call.question), config.model.max_tokens)
        whole_calls = math.ceil(round(calls, 6))  # rounded first, so that a sum of fifths does not gain a call
        if forecast.is_batch and whole_calls and (prices := self.prices_of(config.model)):
            worst = prices.halved().most_cost(most_input_tokens, whole_calls * config.model.max_tokens)
            forecast.worst_cost = Money(worst, prices.currency)
        usage = Usage(input=round(input_tokens), output=round(output_tokens))
        self.add_to_forecast(
            forecast, config.model, whole_calls, usage, _kinds_of_text_sent(config, has_attachments=has_attachments)
        )

    # The calls

    def phases(self, limits: RunLimits) -> Iterator[Phase]:
        """Go through the responses in rounds.

        On a budget a panel's rounds are short, so that its members advance together and what is spent yields verdicts
        of the panel. Otherwise one round covers everything.
        """
        responses = self._backlog.responses
        round_size = max(len(responses), 1)
        if self._is_panel and limits.budget is not None:
            round_size = _RESPONSES_PER_ROUND_ON_A_BUDGET
        for start in range(0, len(responses), round_size):
            yield from self._phases_of_round(responses[start : start + round_size])
            if self.state.stopped:
                return

    def _phases_of_round(self, responses: Sequence[ResponseId]) -> Iterator[Phase]:
        for member in self._members:
            if isinstance(member.config, JudgeConfig):
                yield Phase(member.config.model, self._jobs(member.id, member.config, responses))
        if self._is_panel:
            self.store_panel_verdicts(responses)
        if self._arbiter and isinstance(self._arbiter.config, JudgeConfig):
            # Kept as the panel's: as the arbiter's own they would have it audited on the hard cases alone.
            disputed = partial(self._left_to_arbiter, is_split_vote)
            jobs = self._jobs(self._judge.id, self._arbiter.config, responses, only=disputed)
            yield Phase(self._arbiter.config.model, jobs)

    def _jobs(
        self, rater: RaterId, config: JudgeConfig, responses: Sequence[ResponseId], only: CriteriaFilter | None = None
    ) -> Iterator[Job]:
        """Give the jobs of a few responses in turn, so that each one's first call can fill the provider's cache."""
        calls_by_response = self._backlog.calls_by_response(rater, config, responses, only)
        while few_responses := list(islice(calls_by_response, _RESPONSES_TAKING_TURNS)):
            for call in take_turns(few_responses):
                yield self._job(rater, call)

    def _job(self, rater: RaterId, call: PendingCall) -> Job:
        """Make a job that stores each usable verdict as it arrives, and the rest as unscored when it is given up."""
        prompt = call.question.prompt
        subject = call.subject(rater, self._repeat)
        if_never_sent = Verdict.unscored(call.question.not_asked or FailureCause.TOO_LONG)
        lacking = dict.fromkeys(call.undecided, if_never_sent)
        last_call_number: int | None = None
        note_of_call: int | None = None

        def before_paid_call() -> None:
            nonlocal note_of_call
            with self.log.storing():
                note_of_call = note_in_flight(self.db, rater)

        def store_attempt(exchange: RequestAndReply) -> FailureCause | None:
            nonlocal lacking, last_call_number
            replied = call.verdicts_in(exchange)
            wanted = {criterion: verdict for criterion, verdict in replied.items() if criterion in lacking}
            usable = {criterion: verdict for criterion, verdict in wanted.items() if not verdict.cause}
            causes = causes_among(wanted)
            cause = causes[0] if causes else None
            with self.log.storing() as batch:
                call_number = record_call(self.db, batch, subject, exchange, prompt.opening, cause)
                stored = store_verdicts(self.db, batch, subject, usable, call_number)
                if note_of_call:
                    note_landed(self.db, note_of_call)
            # Nothing changes before the commit, since a locked project has this called again.
            lacking = {criterion: verdict for criterion, verdict in wanted.items() if verdict.cause}
            last_call_number = call_number
            self._count_verdicts(subject, stored)
            if change := self._version_watch.notice(rater, exchange.model_version):
                self.state.version_changes += (change,)
            return cause

        def give_up(_: FailureCause) -> None:
            self._store_and_count(subject, lacking, last_call_number)

        schema = reply_schema(call.question.choices)
        return Job(
            prompt,
            schema,
            store_attempt,
            give_up,
            cache=call.config.is_cached,
            not_asked=call.question.not_asked,
            before_paid_call=before_paid_call,
        )

    def _store_and_count(
        self, subject: CallSubject, verdicts: dict[Criterion, Verdict], call_number: int | None
    ) -> None:
        with self.log.storing() as batch:
            stored = store_verdicts(self.db, batch, subject, verdicts, call_number)
        self._count_verdicts(subject, stored)

    def _count_verdicts(self, subject: CallSubject, verdicts: dict[Criterion, Verdict]) -> None:
        assert subject.rater
        assert subject.response
        self._backlog.note_replaced(
            subject.rater, subject.response, (key for key, one in verdicts.items() if not one.cause)
        )
        if subject.rater != self._judge.id:  # a panel's outcome is its own verdicts, not its members'
            return
        causes = causes_among(verdicts)
        self.state.stored += len(verdicts) - len(causes)
        self.state.add_failures(causes)

    # A panel's own verdicts

    def _left_to_arbiter(
        self, votes_test: Callable[[list[Answer | None]], bool], response: ResponseId, criteria: list[Criterion]
    ) -> list[Criterion]:
        """Keep the criteria whose members' votes pass the test, and on which the arbiter has no verdict of its own."""
        assert self._arbiter
        members_answers = [self._backlog.answers(member.id, response) for member in self._members]
        arbiter_answers = self._backlog.answers(self._arbiter.id, response)
        kept = []
        for criterion in criteria:
            votes = [answers.get(criterion.id) for answers in members_answers]
            if votes_test(votes) and arbiter_answers.get(criterion.id) not in DECIDED:
                kept.append(criterion)
        return kept

    def store_panel_verdicts(self, responses: Sequence[ResponseId] | None = None) -> None:
        """Store the verdicts that follow from the members' own, on these responses or on all. It makes no call."""
        if responses is None:
            responses = self._backlog.responses
        for undecided in self._backlog.undecided(self._judge.id, responses):
            if verdicts := self._panel_verdicts(undecided):
                subject = CallSubject(
                    task=undecided.sheet.task.id,
                    rater=self._judge.id,
                    response=undecided.sheet.response,
                    repeat=self._repeat,
                    digest=undecided.sheet.digest,
                )
                self._store_and_count(subject, verdicts, call_number=None)

    def _panel_verdicts(self, undecided: UndecidedResponse) -> dict[Criterion, Verdict]:
        response = undecided.sheet.response
        members_answers = [self._backlog.answers(member.id, response) for member in self._members]
        arbiter_answers = self._backlog.answers(self._arbiter.id, response) if self._arbiter else {}
        with self.db.read():
            partial_verdicts = {(one.rater, one.criterion) for one in unseen_on(self.db, response, self._repeat)}
        verdicts = {}
        for criterion in undecided.criteria:
            votes = [answers.get(criterion.id) for answers in members_answers]
            answer = panel_answer(criterion.scale, votes, arbiter_answers.get(criterion.id))
            if answer is not None:
                is_partial = any((member.id, criterion.id) in partial_verdicts for member in self._members)
                verdicts[criterion] = Verdict(answer, is_partial=is_partial)
            elif not self._awaits_a_call(votes):
                verdicts[criterion] = Verdict.unscored(FailureCause.NO_MAJORITY)
        return verdicts

    def _awaits_a_call(self, votes: list[Answer | None]) -> bool:
        """Say whether the arbiter is still to be called, or the run was stopped before a member was."""
        can_call_arbiter = self._arbiter is not None and self._arbiter.config is not None
        if can_call_arbiter and is_split_vote(votes):
            return True
        return None in votes and bool(self.state.stopped)
