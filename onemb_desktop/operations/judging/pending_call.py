"""One question to a judge: its request, and what a reply to it yields."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from onemb_desktop.domain.judging.calls import CallSubject, FailureCause, RequestAndReply, Verdict
from onemb_desktop.domain.judging.judges import JudgeConfig, Mode
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import CriterionId, RaterId
from onemb_desktop.llm.files import ReadFile
from onemb_desktop.llm.judge_prompt import LONE_ID, Question, QuestionBuilder
from onemb_desktop.llm.judge_reply import read_verdicts, reply_schema
from onemb_desktop.llm.material import Material, sends_attachments
from onemb_desktop.llm.request_bodies import Body, OptionalPart, build_request
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks import attachments


class PendingCall(NamedTuple):
    sheet: MarkingSheet
    material: Material
    config: JudgeConfig
    question: Question
    undecided: list[Criterion]
    """The criteria whose verdicts are wanted. A question about the whole rubric may cover more."""

    @property
    def lone_criterion(self) -> CriterionId | None:
        """None where the whole rubric is asked about."""
        criterion = self.question.criteria.get(LONE_ID)
        return criterion.id if criterion else None

    def request(self, without: Collection[OptionalPart] = ()) -> Body:
        schema = reply_schema(self.question.choices)
        return build_request(self.config.model, self.question.prompt, schema, without, cache=self.config.is_cached)

    def subject(self, rater: RaterId, repeat: int) -> CallSubject:
        return CallSubject(
            task=self.sheet.task.id,
            rater=rater,
            response=self.sheet.response,
            criterion=self.lone_criterion,
            repeat=repeat,
            left_out=self.question.left_out,
            omissions=self.question.omissions,
            digest=self.sheet.digest,
        )

    def verdicts_in(self, exchange: RequestAndReply) -> dict[Criterion, Verdict]:
        """Return a verdict, if only an unscored one, on each criterion that was asked about."""
        asked = self.question.criteria
        if exchange.cause:
            return dict.fromkeys(asked.values(), Verdict.unscored(exchange.cause))
        verdicts = read_verdicts(exchange.text, self.question.choices, self.material.texts)
        return {criterion: self._completed(verdicts[id_]) for id_, criterion in asked.items()}

    def _completed(self, verdict: Verdict) -> Verdict:
        """Add what the reply cannot say: where its quote stands, and whether the judge was sent everything."""
        quote = self.material.placed(verdict.quote) if verdict.quote else None
        return replace(verdict, quote=quote, is_partial=bool(self.question.omissions))


def causes_among(verdicts: Mapping[Criterion, Verdict]) -> list[FailureCause]:
    return [verdict.cause for verdict in verdicts.values() if verdict.cause]


def calls_about(
    db: Database, config: JudgeConfig, sheet: MarkingSheet, criteria: list[Criterion], *, calculate: bool = True
) -> Iterator[PendingCall]:
    """Give the calls that would decide these criteria of one response."""
    material = read_material(db, sheet, with_attachments=sends_attachments(config), calculate=calculate)
    questions = QuestionBuilder(material, config)
    if config.mode is Mode.RUBRIC:
        yield PendingCall(sheet, material, config, questions.build(criteria[0]), criteria)
        return
    for criterion in criteria:
        yield PendingCall(sheet, material, config, questions.build(criterion), [criterion])


def read_material(db: Database, sheet: MarkingSheet, *, with_attachments: bool, calculate: bool = True) -> Material:
    """Read a response's files. That can take seconds, so it is done outside any transaction."""
    with db.read():
        files = attachments.of_response(db, sheet.response)
        attached = attachments.task_files(db, sheet.task.id) if with_attachments else ()
    return Material(
        sheet.task,
        sheet.text,
        [ReadFile(path, data, calculate=calculate) for path, data in files],
        [ReadFile(path, data, of_task=True, calculate=calculate) for path, data in attached],
    )
