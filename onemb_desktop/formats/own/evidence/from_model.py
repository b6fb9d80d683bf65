"""From the evidence's model to the domain's records."""

import numpy as np

from onemb_desktop.domain.evidence import (
    NOT_SHARED,
    Batches,
    Criteria,
    Draw,
    Evidence,
    LaterRun,
    Marks,
    ModelVersion,
    RaterFacts,
    Responses,
    TaskFacts,
    Unseen,
)
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.report.options import ReportOptions
from onemb_desktop.domain.report.report_inputs import (
    Hashes,
    Printed,
    ReportAttachment,
    ReportInputs,
    SettingChange,
    Withdrawal,
)
from onemb_desktop.domain.scales.scale import YES_NO, Level, Scale
from onemb_desktop.domain.terms import Provenance
from onemb_desktop.domain.value.estimates import Accuracy, Estimate
from onemb_desktop.domain.value.exchange_rates import ExchangeRates
from onemb_desktop.domain.value.money import Money, Rate
from onemb_desktop.formats.own.evidence.model import (
    AccuracyV1,
    AttachmentV1,
    BatchesV1,
    CriteriaV1,
    DrawV1,
    EstimateV1,
    EvidenceV1,
    ExchangeV1,
    GroundsV1,
    HashesV1,
    LaterRunV1,
    MarksV1,
    ModelVersionV1,
    MoneyV1,
    OptionsV1,
    PrintedV1,
    RaterV1,
    RateV1,
    ResponsesV1,
    ScaleV1,
    SettingChangeV1,
    SettingsV1,
    TaskV1,
    WithdrawalV1,
)
from onemb_desktop.formats.own.evidence.page_texts import fonts_from_model, texts_from_model


def _money(money: MoneyV1) -> Money:
    return Money(amount=money.amount, currency=money.currency)


def _settings(settings: SettingsV1) -> Settings:
    return Settings(
        pass_mark=settings.pass_mark,
        kappa_bar=settings.kappa_bar,
        epsilon=settings.epsilon,
        benefits_factor=settings.benefits_factor,
        hours_per_year=settings.hours_per_year,
        value_basis=settings.value_basis,
        require_note=settings.require_note,
        local_only=settings.local_only,
        random_sample=settings.random_sample,
        approved_only=settings.approved_only,
        allow_na=settings.allow_na,
        score_allowance=settings.score_allowance,
    )


def _estimate(estimate: EstimateV1) -> Estimate:
    return Estimate(
        rater=estimate.rater,
        hours=estimate.hours,
        provenance=Provenance(estimate.provenance),
        low=estimate.low,
        high=estimate.high,
        steps=estimate.steps,
        note=estimate.note,
        suggested=estimate.suggested,
    )


def _rate(rate: RateV1) -> Rate:
    return Rate(
        wage=rate.wage,
        currency=rate.currency,
        per=rate.per,
        benefits_included=rate.benefits_included,
        source=rate.source,
        occupation=rate.occupation,
        region=rate.region,
        year=rate.year,
        code=rate.code,
        statistic=rate.statistic,
        p25=rate.p25,
        p75=rate.p75,
        industry=rate.industry,
    )


def _task(task: TaskV1) -> TaskFacts:
    return TaskFacts(
        key=task.key,
        title=task.title,
        domain=task.domain,
        subset=task.subset,
        scheme=task.scheme,
        estimates=tuple(_estimate(estimate) for estimate in task.estimates),
        rate=_rate(task.rate) if task.rate else None,
        given=_money(task.given) if task.given else None,
        tags=task.tags,
        tuning=task.tuning,
        time_sensitivity=task.time_sensitivity,
        excluded_because=task.excluded_because,
        lite=task.lite,
        stratum=task.stratum,
        drawn_for_hours=task.drawn_for_hours,
    )


def _scale(scale: ScaleV1) -> Scale:
    credit_of_each = scale.credits or (None,) * len(scale.labels)
    return Scale(tuple(Level(label, credit) for label, credit in zip(scale.labels, credit_of_each, strict=True)))


def _criteria(criteria: CriteriaV1) -> Criteria:
    return Criteria(
        task=np.array(criteria.task, np.int64),
        parent=np.array(criteria.parent, np.int64),
        weight=np.array(criteria.weight, np.float64),
        types=criteria.types,
        ids=criteria.ids,
        scales=(YES_NO, *map(_scale, criteria.scales)),
        scale=criteria.scale,
        shared=criteria.shared,
        shared_names=tuple(str(position + 1) for position in range(max(criteria.shared, default=NOT_SHARED) + 1)),
    )


def _responses(responses: ResponsesV1) -> Responses:
    return Responses(
        task=np.array(responses.task, np.int64),
        keys=tuple(
            ResponseKey(model=model, condition=condition, sample=sample) for model, condition, sample in responses.keys
        ),
        cut_off=responses.cut_off,
        length=responses.length,
        ids=responses.ids,
        human=responses.human,
        costs=tuple((response, _money(cost)) for response, cost in responses.costs),
    )


def _version(version: ModelVersionV1) -> ModelVersion:
    return ModelVersion(name=version.name, first_day=version.first_day, last_day=version.last_day)


def _later_run(run: LaterRunV1) -> LaterRun:
    return LaterRun(number=run.number, versions=tuple(map(_version, run.versions)))


def _rater(rater: RaterV1) -> RaterFacts:
    return RaterFacts(
        name=rater.name,
        kind=rater.kind,
        tuned=rater.tuned,
        put_away=rater.put_away,
        read_before=rater.read_before,
        is_panel=rater.is_panel,
        consistency=rater.consistency,
        cost_per_thousand=_money(rater.cost_per_thousand) if rater.cost_per_thousand else None,
        versions=tuple(map(_version, rater.versions)),
        later_run=_later_run(rater.later_run) if rater.later_run else None,
    )


def _marks(marks: MarksV1) -> Marks:
    return Marks(
        response=np.array(marks.response, np.int64),
        criterion=np.array(marks.criterion, np.int64),
        rater=np.array(marks.rater, np.int64),
        kind=np.array(marks.kind, np.int64),
        answer=np.array(marks.answer, np.int64),
        blind_answer=np.array(marks.blind_answer, np.int64),
        provenance=np.array(marks.provenance, np.int64),
        blind_provenance=np.array(marks.blind_provenance, np.int64),
        version=np.array(marks.version, np.int64),
    )


def _batches(batches: BatchesV1) -> Batches:
    return Batches(number=np.array(batches.number, np.int64), bar=batches.bar, stopped_after=batches.stopped_after)


def _draw(draw: DrawV1) -> Draw:
    return Draw(
        frame=np.array(draw.frame, np.int64),
        drawn=np.array(draw.drawn, np.int64),
        batches=_batches(draw.batches) if draw.batches else None,
    )


def _exchange(exchange: ExchangeV1) -> ExchangeRates:
    return ExchangeRates(currency=exchange.currency, rates=exchange.rates, date=exchange.date)


def _accuracy(accuracy: AccuracyV1) -> Accuracy:
    return Accuracy(
        tasks=accuracy.tasks,
        error=accuracy.error,
        median_error=accuracy.median_error,
        within_range=accuracy.within_range,
    )


def _evidence(evidence: EvidenceV1) -> Evidence:
    return Evidence(
        settings=_settings(evidence.settings),
        tasks=tuple(_task(task) for task in evidence.tasks),
        criteria=_criteria(evidence.criteria),
        responses=_responses(evidence.responses),
        raters=tuple(_rater(rater) for rater in evidence.raters),
        marks=_marks(evidence.marks),
        draws=tuple(_draw(draw) for draw in evidence.draws),
        seconds_per_mark=evidence.seconds_per_mark,
        earlier_samples=evidence.earlier_samples,
        exchange=_exchange(evidence.exchange) if evidence.exchange else None,
        model_costs=tuple((model, condition, _money(cost)) for model, condition, cost in evidence.model_costs),
        caveats=evidence.caveats,
        later_marks=_marks(evidence.later_marks) if evidence.later_marks else None,
        earlier_hours_samples=evidence.earlier_hours_samples,
        unseen=tuple(Unseen(item.rater, item.response, item.verdicts, item.is_unread) for item in evidence.unseen),
        suggestion_accuracy=_accuracy(evidence.suggestion_accuracy) if evidence.suggestion_accuracy else None,
    )


def _options(options: OptionsV1) -> ReportOptions:
    return ReportOptions(
        kind=options.kind,
        sections=options.sections,
        title=options.title,
        language=options.language,
        paper=options.paper,
        hide_names=options.hide_names,
        rater=options.rater,
        domains=options.domains,
        subsets=options.subsets,
        models=options.models,
        judge=options.judge,
    )


def _hashes(hashes: HashesV1) -> Hashes:
    return Hashes(prompts=hashes.prompts, responses=hashes.responses, criteria=hashes.criteria)


def _withdrawal(withdrawal: WithdrawalV1) -> Withdrawal:
    return Withdrawal(
        label=withdrawal.label,
        reason=withdrawal.reason,
        marks=withdrawal.marks,
        had_estimates=withdrawal.had_estimates,
        judges=withdrawal.judges,
    )


def _setting_change(change: SettingChangeV1) -> SettingChange:
    return SettingChange(name=change.name, old=change.old, new=change.new)


def _report_inputs(inputs: GroundsV1) -> ReportInputs:
    return ReportInputs(
        project=inputs.project,
        options=_options(inputs.options),
        evidence=_evidence(inputs.evidence),
        hashes=_hashes(inputs.hashes),
        project_tasks=inputs.project_tasks,
        project_responses=inputs.project_responses,
        withdrawals=tuple(_withdrawal(withdrawal) for withdrawal in inputs.withdrawals),
        changes=tuple(_setting_change(change) for change in inputs.changes),
    )


def _printed_line(line: PrintedV1) -> Printed:
    return Printed(key=line.key, label=line.label, text=line.text)


def from_model(attachment: AttachmentV1) -> ReportAttachment:
    return ReportAttachment(
        methods=attachment.methods,
        made_with=attachment.made_with,
        signer=attachment.signer,
        headline=tuple(_printed_line(line) for line in attachment.headline),
        statements=tuple(_printed_line(line) for line in attachment.statements),
        figures=attachment.figures,
        inputs=_report_inputs(attachment.grounds),
        texts=texts_from_model(attachment.pages) if attachment.pages else None,
        borrowed_fonts=fonts_from_model(attachment.pages) if attachment.pages else (),
    )
