"""Gathering from a project what a report rests on."""

from dataclasses import replace

import numpy as np

from onemb_desktop.analysis.report.anonymity import anonymous
from onemb_desktop.analysis.report.scope import narrow_evidence
from onemb_desktop.analysis.value.task_values import task_value
from onemb_desktop.domain.errors import InputError, quoted, some
from onemb_desktop.domain.evidence import Bools, Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.report.options import ReportKind, ReportOptions, usual_sections
from onemb_desktop.domain.report.report_inputs import ReportInputs
from onemb_desktop.domain.terms import RaterKind, name_key
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.results import default_rater
from onemb_desktop.store import evidence, report
from onemb_desktop.store.project import mark_export
from onemb_desktop.store.team import packets

_LONGEST_TITLE = 200


def likely_kind(facts: Evidence) -> ReportKind:
    if all(facts.raters_with_marks(kind) for kind in RaterKind):
        return ReportKind.AUDIT
    if not len(facts.marks.rater) and any(task_value(task, facts.settings).counts for task in facts.tasks):
        return ReportKind.VALUATION
    return ReportKind.EVALUATION if len(facts.marks.rater) else ReportKind.AUDIT


def _among(names: list[str], wanted: tuple[str, ...]) -> Bools:
    keys, known = set(map(name_key, wanted)), {name_key(name): name for name in dict.fromkeys(names)}
    if unknown := [name for name in wanted if name_key(name) not in known]:
        listed = some([name for name in known.values() if name], 12) or tr("none")
        raise InputError(tr("The project has no {name}. It has: {known}.", name=quoted(unknown[0]), known=listed))
    return np.array([name_key(name) in keys for name in names] if keys else [True] * len(names), bool)


def _within(facts: Evidence, options: ReportOptions) -> Evidence:
    tasks = _among([task.domain for task in facts.tasks], options.domains)
    tasks &= _among([task.subset for task in facts.tasks], options.subsets)
    if not tasks.any():
        raise InputError(tr("No task is in those domains and subsets."))
    return narrow_evidence(facts, tasks, _among([key.model for key in facts.responses.keys], options.models))


def read_report_inputs(project: OpenProject, options: ReportOptions) -> ReportInputs:
    db = project.db
    with db.read():
        whole = evidence.read(db, excerpts=False)
        names = mark_export.pseudonyms(db) if options.hide_names else Pseudonyms()
        rater = options.rater and names.name(whole.raters[whole.rater_named(options.rater)].name)
        people = {name_key(whole.responses.keys[n].model) for n in whole.responses.human}
        options = replace(options, models=tuple(names.name(m) if name_key(m) in people else m for m in options.models))
        facts = anonymous(whole, names)
        facts = _within(facts, options) if options.is_narrowed else facts
        gone = tuple(
            replace(one, label="" if options.hide_names else one.label, reason=names.within(one.reason))
            for one in report.read_withdrawals(db)
        )
        usual = usual_sections(options.kind)
        settled = replace(
            options,
            kind=options.kind or likely_kind(facts),
            sections=usual if options.sections is None else options.sections,
            title=options.title.strip()[:_LONGEST_TITLE] or project.name,
            rater=rater or default_rater(facts),
        )
        counts = len(whole.tasks), len(whole.responses.keys)
        hashes = report.read_text_hashes(db, facts)
        return ReportInputs(packets.project_uid(db), settled, facts, hashes, *counts, gone, report.read_bar_changes(db))


def without_texts(grounds: ReportInputs) -> ReportInputs:
    """Without tasks' titles and estimates' notes."""
    tasks = tuple(
        replace(task, title="", estimates=tuple(replace(one, note="") for one in task.estimates))
        for task in grounds.evidence.tasks
    )
    return replace(grounds, evidence=replace(grounds.evidence, tasks=tasks))
