"""The JSON of experts, their packets and their returns."""

from onemb_desktop.analysis.team.expert_quality import ExpertQuality, TeamQuality
from onemb_desktop.domain.marking.remarks import Remark
from onemb_desktop.domain.team.assignments import Expert, Share
from onemb_desktop.domain.team.disputes import Dispute
from onemb_desktop.domain.team.merges import MergedFile, MergeResult, PastMerge
from onemb_desktop.domain.team.packets import Brief, PacketState, Qualification
from onemb_desktop.operations.json_data.common import figure_json
from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.operations.json_data.whose_marks import stand_ins_json
from onemb_desktop.operations.team.open_packet import PacketProgress, SavedReturn


def expert_json(expert: Expert) -> Data:
    return {"name": expert.name, "domains": expert.domains, "languages": expert.languages}


def share_json(share: Share) -> Data:
    return {
        "expert": share.expert,
        "responses": len(share.responses),
        "tasks": len(share.tasks),
        "marks": share.marks,
        "hours": share.hours,
        "hours_in_hand": share.hours_in_hand,
        "file": share.file,
    }


def brief_json(brief: Brief) -> Data:
    return {
        "uid": brief.uid,
        "project_uid": brief.project_uid,
        "project": brief.project,
        "expert": brief.expert,
        "lead": brief.lead,
        "instructions": brief.instructions,
        "marks": brief.marks,
        "hours": brief.hours,
        "due": brief.due,
        "encrypted": brief.encrypted,
        "side_by_side": brief.side_by_side,
    }


def progress_json(progress: PacketProgress) -> Data:
    return {
        "responses": progress.responses,
        "finished": progress.finished,
        "tasks": progress.tasks,
        "estimated": progress.estimated,
        "unreturned": progress.unreturned,
        "unsure": progress.unsure,
        "flagged": progress.flagged,
        "declined": progress.declined,
    }


def saved_return_json(saved: SavedReturn) -> Data:
    return {
        "path": saved.path,
        "marks": saved.marks,
        "estimates": saved.estimates,
        "encrypted": saved.encrypted,
        "left_out": saved.left_out,
        "damaged": saved.damaged,
        "progress": progress_json(saved.progress),
    }


def _merged_file_json(file: MergedFile) -> Data:
    return {
        "file": file.file,
        "expert": file.expert,
        "marks": file.marks,
        "estimates": file.estimates,
        "flags": file.flags,
        "remarks": file.remarks,
        "problem": file.problem,
        "notes": file.notes,
    }


def merge_result_json(result: MergeResult) -> Data:
    return {"files": [_merged_file_json(file) for file in result.files], "dry_run": result.dry_run}


def _qualification_json(qualification: Qualification) -> Data:
    return {
        "known": qualification.known,
        "answered": qualification.answered,
        "matched": qualification.matched,
        "pass_share": qualification.pass_share,
    }


def packet_json(packet: PacketState) -> Data:
    tally = packet.tally
    return {
        "number": packet.number,
        "brief": brief_json(packet.brief),
        "created": packet.created,
        "responses": tally.responses,
        "finished": tally.finished,
        "tasks": tally.tasks,
        "estimated": tally.estimated,
        "reassigned": tally.reassigned,
        "returned": packet.last_merged,
        "late": packet.late,
        "trial": _qualification_json(tally.qualification) if tally.qualification else None,
        "expert": packet.brief.expert,
        "done": packet.done,
        "new_criteria": len(tally.new_criteria),
        "declined": len(tally.declined),
        "qualified": tally.qualification.passed if tally.qualification else None,
    }


def past_merge_json(merge: PastMerge) -> Data:
    return {
        "number": merge.number,
        "packet": merge.packet,
        "expert": merge.expert,
        "file": merge.file,
        "time": merge.time,
        "marks": merge.marks,
        "estimates": merge.estimates,
        "withdrawn": merge.withdrawn_because,
    }


def expert_remark_json(remark: Remark) -> Data:
    return {
        "kind": remark.kind,
        "expert": remark.expert,
        "text": remark.text,
        "task": remark.task or None,
        "model": remark.response or None,
        "packet": remark.packet,
    }


def _expert_quality_json(expert: ExpertQuality, side_by_side: int) -> Data:
    return {
        "expert": expert.expert,
        "responses": expert.responses,
        "marks": expert.marks,
        "shared": expert.shared,
        "shared_tasks": expert.shared_tasks,
        "thin": expert.thin,
        "agreement": figure_json(expert.agreement),
        "kappa": figure_json(expert.kappa),
        "yes_rate": figure_json(expert.yes_rate),
        "shared_yes_rate": figure_json(expert.shared_yes_rate),
        "others_yes_rate": figure_json(expert.others_yes_rate),
        "yes_gap": figure_json(expert.yes_gap),
        "unsure_rate": figure_json(expert.unsure_rate),
        "timed": expert.timed,
        "seconds_per_response": figure_json(expert.seconds_per_response),
        "side_by_side": side_by_side,
    }


def quality_json(quality: TeamQuality) -> Data:
    return {
        "experts": [
            _expert_quality_json(expert, quality.side_by_side.get(expert.expert, 0)) for expert in quality.experts
        ],
        "stand_ins": stand_ins_json(quality.stand_ins),
    }


def dispute_json(dispute: Dispute) -> Data:
    return {
        "task": dispute.task,
        "model": dispute.model,
        "condition": dispute.condition,
        "sample": dispute.sample,
        "criterion": dispute.criterion_key,
        "criterion_text": dispute.text,
        "cause": dispute.cause,
        "settled": dispute.settled,
    }
