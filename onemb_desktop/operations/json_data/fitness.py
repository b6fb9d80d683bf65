"""The JSON of what a judge is fit for."""

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.fitness.blind_spots import CriterionBlindSpot
from onemb_desktop.analysis.agreement.fitness.drift import PartAudit, Recheck
from onemb_desktop.analysis.agreement.fitness.leads import Lead
from onemb_desktop.analysis.agreement.fitness.looks import Look
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.random_sample import BatchProgress
from onemb_desktop.analysis.agreement.slices import Slice
from onemb_desktop.domain.evidence import ModelVersion
from onemb_desktop.operations.json_data.common import figure_json
from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.operations.json_data.whose_marks import entrant_json


def _criterion_spot_json(spot: CriterionBlindSpot) -> Data:
    return {
        "criterion": spot.criterion,
        "penalty": spot.penalty,
        "answer": spot.scale.word_for(spot.answer),
        "marks": spot.marks,
        "missed": spot.missed,
        "tasks": spot.tasks,
    }


def _domain_spot_json(domain: Slice) -> Data:
    return {"domain": domain.name, "marks": domain.n, "tasks": domain.tasks, "kappa": figure_json(domain.kappa)}


def _lead_json(lead: Lead) -> Data:
    return {
        "ahead": entrant_json(lead.ahead),
        "behind": entrant_json(lead.behind),
        "by_judge": lead.by_judge,
        "corrected": figure_json(lead.corrected),
        "check": lead.check,
    }


def _look_json(look: Look) -> Data:
    return {
        "batch": look.batch,
        "kappa": figure_json(look.kappa),
        "strict": look.is_strict,
        "tasks": look.tasks,
        "finding": look.finding,
    }


def _part_json(audit: PartAudit) -> Data:
    return {
        "n": audit.n,
        "tasks": audit.tasks,
        "kappa": figure_json(audit.kappa),
        "finding": audit.finding,
        "score_gap": figure_json(audit.score_gap),
    }


def _version_json(version: ModelVersion) -> Data:
    return {
        "version": version.name,
        "first_day": version.first_day.isoformat(),
        "last_day": version.last_day.isoformat(),
    }


def recheck_json(recheck: Recheck) -> Data:
    return {
        "run": recheck.run.number,
        "versions": [_version_json(version) for version in recheck.run.versions],
        "before": _part_json(recheck.before),
        "after": _part_json(recheck.after),
        "kappa_change": figure_json(recheck.kappa_change),
        "changed": recheck.changed,
        "newly_wrong": recheck.newly_wrong,
        "newly_right": recheck.newly_right,
        "new_blind_spots": [_criterion_spot_json(spot) for spot in recheck.new_blind_spots],
        "worse": recheck.is_worse,
    }


def uses_json(audit: JudgeAudit) -> Data:
    return {use.value: fitness for use, fitness in audit.uses.items()}


def fitness_json(audit: JudgeAudit) -> Data:
    """Return the keys that a judge's audit has for its uses."""
    return {
        "uses": uses_json(audit),
        "blind_spots": [
            *map(_criterion_spot_json, audit.blind_spots.criteria),
            *map(_domain_spot_json, audit.blind_spots.domains),
        ],
        "swapped_kappa": figure_json(audit.swapped.kappa),
        "kappa_over_swapped": figure_json(audit.swapped.gain),
        "leads": [_lead_json(lead) for lead in audit.leads.leads],
        "rests_on_strict": audit.rests_on_strict,
        "looks": [_look_json(look) for look in audit.looks],
        "settled_at": audit.settled_by.batch if audit.settled_by else None,
        "versions": [
            _version_json(audited.version) | {"verdicts": audited.verdicts} | _part_json(audited.audit)
            for audited in audit.drift.versions
        ],
        "checked_again": recheck_json(audit.drift.recheck) if audit.drift.recheck else None,
    }


def batches_json(progress: BatchProgress) -> Data:
    return {
        "finished": progress.finished,
        "size": progress.size,
        "left_in_next": progress.left_in_next,
        "hours_to_next": progress.hours_to_next,
        "hours_to_last": progress.hours_to_last,
        "stopped": progress.stopped,
        "bar": progress.bar,
        "went_past": progress.went_past,
    }


def sample_progress_json(agreement: Agreement) -> Data:
    """Return how far the batches have come, and what is settled for each judge."""
    progress = agreement.sample.batches
    return {
        "batches": batches_json(progress) if progress else None,
        "judges": [
            {
                "judge": audit.judge,
                "settled_at": audit.settled_by.batch if audit.settled_by else None,
                "uses": uses_json(audit),
            }
            for audit in agreement.judges
        ],
    }
