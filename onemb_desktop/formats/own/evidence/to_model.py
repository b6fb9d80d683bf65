"""From the domain's records to the evidence's model."""

from onemb_desktop.domain.evidence import (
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
)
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
from onemb_desktop.domain.scales.scale import Scale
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
    UnseenV1,
    WithdrawalV1,
)
from onemb_desktop.formats.own.evidence.page_texts import texts_to_model


def _money(money: Money) -> MoneyV1:
    return MoneyV1(amount=money.amount, currency=money.currency)


def _settings(settings: Settings) -> SettingsV1:
    return SettingsV1(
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


def _estimate(estimate: Estimate) -> EstimateV1:
    return EstimateV1(
        rater=estimate.rater,
        hours=estimate.hours,
        provenance=estimate.provenance.value,
        low=estimate.low,
        high=estimate.high,
        steps=estimate.steps,
        note=estimate.note,
        suggested=estimate.suggested,
    )


def _rate(rate: Rate) -> RateV1:
    return RateV1(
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


def _task(task: TaskFacts) -> TaskV1:
    return TaskV1(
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


def _scale(scale: Scale) -> ScaleV1:
    stated = tuple(level.credit for level in scale.levels if level.credit is not None)
    return ScaleV1(labels=scale.labels, credits=stated)


def _criteria(criteria: Criteria) -> CriteriaV1:
    return CriteriaV1(
        task=criteria.task.tolist(),
        parent=criteria.parent.tolist(),
        weight=criteria.weight.tolist(),
        types=tuple(criteria.types),
        ids=tuple(criteria.ids),
        scales=tuple(_scale(scale) for scale in criteria.scales if not scale.is_yes_no),
        scale=tuple(criteria.scale),
        shared=tuple(criteria.shared),
    )


def _responses(responses: Responses) -> ResponsesV1:
    return ResponsesV1(
        task=responses.task.tolist(),
        keys=tuple((key.model, key.condition, key.sample) for key in responses.keys),
        cut_off=responses.cut_off,
        length=tuple(responses.length),
        ids=tuple(responses.ids),
        human=responses.human,
        costs=tuple((response, _money(cost)) for response, cost in responses.costs),
    )


def _version(version: ModelVersion) -> ModelVersionV1:
    return ModelVersionV1(name=version.name, first_day=version.first_day, last_day=version.last_day)


def _later_run(run: LaterRun) -> LaterRunV1:
    return LaterRunV1(number=run.number, versions=tuple(map(_version, run.versions)))


def _rater(rater: RaterFacts) -> RaterV1:
    return RaterV1(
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


def _marks(marks: Marks) -> MarksV1:
    return MarksV1(
        response=marks.response.tolist(),
        criterion=marks.criterion.tolist(),
        rater=marks.rater.tolist(),
        kind=marks.kind.tolist(),
        answer=marks.answer.tolist(),
        blind_answer=marks.blind_answer.tolist(),
        provenance=marks.provenance.tolist(),
        blind_provenance=marks.blind_provenance.tolist(),
        version=tuple(marks.version.tolist()),
    )


def _batches(batches: Batches) -> BatchesV1:
    return BatchesV1(number=batches.number.tolist(), bar=batches.bar, stopped_after=batches.stopped_after)


def _draw(draw: Draw) -> DrawV1:
    return DrawV1(
        frame=draw.frame.tolist(), drawn=draw.drawn.tolist(), batches=_batches(draw.batches) if draw.batches else None
    )


def _exchange(exchange: ExchangeRates) -> ExchangeV1:
    return ExchangeV1(currency=exchange.currency, rates=exchange.rates, date=exchange.date)


def _accuracy(accuracy: Accuracy) -> AccuracyV1:
    return AccuracyV1(
        tasks=accuracy.tasks,
        error=accuracy.error,
        median_error=accuracy.median_error,
        within_range=accuracy.within_range,
    )


def _evidence(evidence: Evidence) -> EvidenceV1:
    return EvidenceV1(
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
        unseen=tuple(
            UnseenV1(rater=item.rater, response=item.response, verdicts=item.verdicts, is_unread=item.is_unread)
            for item in evidence.unseen
        ),
        suggestion_accuracy=_accuracy(evidence.suggestion_accuracy) if evidence.suggestion_accuracy else None,
    )


def _options(options: ReportOptions) -> OptionsV1:
    return OptionsV1(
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


def _hashes(hashes: Hashes) -> HashesV1:
    return HashesV1(prompts=hashes.prompts, responses=hashes.responses, criteria=hashes.criteria)


def _withdrawal(withdrawal: Withdrawal) -> WithdrawalV1:
    return WithdrawalV1(
        label=withdrawal.label,
        reason=withdrawal.reason,
        marks=withdrawal.marks,
        had_estimates=withdrawal.had_estimates,
        judges=withdrawal.judges,
    )


def _setting_change(change: SettingChange) -> SettingChangeV1:
    return SettingChangeV1(name=change.name, old=change.old, new=change.new)


def _report_inputs(inputs: ReportInputs) -> GroundsV1:
    return GroundsV1(
        project=inputs.project,
        options=_options(inputs.options),
        evidence=_evidence(inputs.evidence),
        hashes=_hashes(inputs.hashes),
        project_tasks=inputs.project_tasks,
        project_responses=inputs.project_responses,
        withdrawals=tuple(_withdrawal(withdrawal) for withdrawal in inputs.withdrawals),
        changes=tuple(_setting_change(change) for change in inputs.changes),
    )


def _printed_line(line: Printed) -> PrintedV1:
    return PrintedV1(key=line.key, label=line.label, text=line.text)


def to_model(attachment: ReportAttachment) -> AttachmentV1:
    return AttachmentV1(
        format="onemb-evidence",
        version=1,
        methods=attachment.methods,
        made_with=attachment.made_with,
        signer=attachment.signer,
        headline=tuple(_printed_line(line) for line in attachment.headline),
        statements=tuple(_printed_line(line) for line in attachment.statements),
        figures=attachment.figures,
        grounds=_report_inputs(attachment.inputs),
        pages=texts_to_model(attachment.texts, attachment.borrowed_fonts) if attachment.texts else None,
    )
