"""Gathering from a project what a report rests on."""

from dataclasses import replace

import numpy as np

from onemb_desktop.analysis.report.anonymity import anonymise
from onemb_desktop.analysis.report.scope import narrow_evidence
from onemb_desktop.analysis.value.task_values import task_value
from onemb_desktop.domain.errors import InputError, first_few, quoted
from onemb_desktop.domain.evidence import Bools, Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.report.options import ReportKind, ReportOptions, usual_sections
from onemb_desktop.domain.report.report_inputs import ReportInputs, Withdrawal
from onemb_desktop.domain.terms import RaterKind, name_key
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.value.hours import with_suggestion_accuracy
from onemb_desktop.operations.whose_marks import default_rater
from onemb_desktop.store import evidence as evidence_store
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.project import mark_export
from onemb_desktop.store.report import read_bar_changes, read_text_hashes, read_withdrawals
from onemb_desktop.store.team import packets

_LONGEST_TITLE = 200
_NAMES_SUGGESTED = 12


def read_report_inputs(project: OpenProject, options: ReportOptions) -> ReportInputs:
    """Return all that a report with these options rests on: narrowed to its scope, and with any names hidden."""
    db = project.db
    with db.read():
        whole = with_suggestion_accuracy(project, evidence_store.read(db))
        pseudonyms = pseudonyms_for(db, options)
        options = _anonymise_options(options, whole, pseudonyms)
        evidence = anonymise(whole, pseudonyms)
        if options.is_narrowed:
            evidence = _narrow_to_scope(evidence, options)
        withdrawals = read_withdrawals(db)
        if options.hide_names:
            withdrawals = tuple(_anonymise_withdrawal(withdrawal, pseudonyms) for withdrawal in withdrawals)
        return ReportInputs(
            project=packets.project_uid(db),
            options=_fill_defaults(options, evidence, project.name),
            evidence=evidence,
            hashes=read_text_hashes(db, evidence),
            project_tasks=len(whole.tasks),
            project_responses=len(whole.responses.keys),
            withdrawals=withdrawals,
            changes=read_bar_changes(db),
        )


def pseudonyms_for(db: Database, options: ReportOptions) -> Pseudonyms:
    return mark_export.pseudonyms(db) if options.hide_names else Pseudonyms()


def without_texts(inputs: ReportInputs) -> ReportInputs:
    """Return the inputs as a report carries them: without tasks' titles and estimates' notes."""
    tasks = []
    for task in inputs.evidence.tasks:
        estimates = tuple(replace(estimate, note="") for estimate in task.estimates)
        tasks.append(replace(task, title="", estimates=estimates))
    return replace(inputs, evidence=replace(inputs.evidence, tasks=tuple(tasks)))


def likely_kind(evidence: Evidence) -> ReportKind:
    """Return the first kind of report that there is data for, or an audit if there is none."""
    if evidence.raters_with_marks(RaterKind.EXPERT) and evidence.raters_with_marks(RaterKind.JUDGE):
        return ReportKind.AUDIT
    if len(evidence.marks.rater):
        return ReportKind.EVALUATION
    if any(task_value(task, evidence.settings).is_in_totals for task in evidence.tasks):
        return ReportKind.VALUATION
    return ReportKind.AUDIT


def _fill_defaults(options: ReportOptions, evidence: Evidence, project_name: str) -> ReportOptions:
    return replace(
        options,
        kind=options.kind or (ReportKind.AUDIT if options.judge else likely_kind(evidence)),
        judge=_judge_named(evidence, options.judge) if options.judge else None,
        sections=usual_sections(options.kind) if options.sections is None else options.sections,
        title=options.title.strip()[:_LONGEST_TITLE] or project_name,
        rater=options.rater or default_rater(evidence),
    )


def _judge_named(evidence: Evidence, name: str) -> str:
    """Return a judge's name as the project spells it."""
    judges = [rater.name for rater in evidence.raters if rater.kind is RaterKind.JUDGE]
    _check_known(judges, (name,))
    return evidence.raters[evidence.rater_named(name)].name


def _anonymise_options(options: ReportOptions, evidence: Evidence, pseudonyms: Pseudonyms) -> ReportOptions:
    """Name the chosen rater, and any human baselines among the chosen models, as the report will."""
    rater = options.rater
    if rater:
        name_in_project = evidence.raters[evidence.rater_named(rater)].name
        rater = pseudonyms.name(name_in_project)
    people = {name_key(evidence.responses.keys[response].model) for response in evidence.responses.human}
    models = tuple(pseudonyms.name(model) if name_key(model) in people else model for model in options.models)
    return replace(options, rater=rater, models=models)


def _anonymise_withdrawal(withdrawal: Withdrawal, pseudonyms: Pseudonyms) -> Withdrawal:
    return replace(withdrawal, label="", reason=pseudonyms.within(withdrawal.reason))


def _narrow_to_scope(evidence: Evidence, options: ReportOptions) -> Evidence:
    in_domains = _is_wanted([task.domain for task in evidence.tasks], options.domains)
    in_subsets = _is_wanted([task.subset for task in evidence.tasks], options.subsets)
    wanted_tasks = in_domains & in_subsets
    if not wanted_tasks.any():
        raise InputError(tr("No task is in those domains and subsets."))
    wanted_responses = _is_wanted([key.model for key in evidence.responses.keys], options.models)
    return narrow_evidence(evidence, wanted_tasks, wanted_responses)


def _is_wanted(names: list[str], wanted: tuple[str, ...]) -> Bools:
    """Say of each name whether it is among the wanted ones. With none wanted in particular, all are."""
    if not wanted:
        return np.ones(len(names), bool)
    _check_known(names, wanted)
    wanted_keys = {name_key(name) for name in wanted}
    return np.array([name_key(name) in wanted_keys for name in names], bool)


def _check_known(names: list[str], wanted: tuple[str, ...]) -> None:
    name_by_key = {name_key(name): name for name in dict.fromkeys(names)}
    unknown = [name for name in wanted if name_key(name) not in name_by_key]
    if unknown:
        known = first_few([name for name in name_by_key.values() if name], _NAMES_SUGGESTED) or tr("none")
        raise InputError(tr("The project has no {name}. It has: {known}.", name=quoted(unknown[0]), known=known))
