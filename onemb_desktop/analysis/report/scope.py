"""The part of the evidence that concerns some tasks and responses."""

from dataclasses import replace
from itertools import compress

import numpy as np

from onemb_desktop.domain.evidence import Bools, Criteria, Draw, Evidence, Ints, Marks, Responses, number_scales

_NO_ROW = -1


class _Selection:
    """Some rows of a table, and the position of each once the others are dropped."""

    def __init__(self, is_kept: Bools) -> None:
        self.is_kept = is_kept
        positions = np.where(is_kept, np.cumsum(is_kept) - 1, _NO_ROW)
        self.new_position: Ints = np.append(positions, _NO_ROW)
        """By old position. The extra last item makes _NO_ROW, as a top criterion's parent, map to itself."""

    def renumber(self, rows: Ints | tuple[int, ...]) -> Ints:
        """Return the new positions of these rows, without those that are dropped."""
        positions = self.new_position[np.array(rows, np.int64)]
        kept: Ints = positions[positions != _NO_ROW]
        return kept


def narrow_evidence(evidence: Evidence, wanted_tasks: Bools, wanted_responses: Bools) -> Evidence:
    """Return the evidence of the wanted tasks, and of the wanted responses to them.

    A draw stays random: within any part of its frame, each response was as likely to be drawn as any other.
    """
    tasks = _Selection(wanted_tasks)
    criteria = _Selection(wanted_tasks[evidence.criteria.task])
    responses = _Selection(wanted_responses & wanted_tasks[evidence.responses.task])
    return replace(
        evidence,
        tasks=tuple(compress(evidence.tasks, tasks.is_kept)),
        criteria=_narrow_criteria(evidence.criteria, criteria, tasks),
        responses=_narrow_responses(evidence.responses, responses, tasks),
        marks=_narrow_marks(evidence.marks, responses, criteria),
        draws=tuple(_narrow_draw(draw, responses) for draw in evidence.draws),
        later_marks=_narrow_marks(evidence.later_marks, responses, criteria) if evidence.later_marks else None,
        unseen=tuple(
            replace(item, response=int(responses.new_position[item.response]))
            for item in evidence.unseen
            if responses.is_kept[item.response]
        ),
    )


def narrow_to_lite(evidence: Evidence) -> Evidence:
    """Return the evidence of the Lite subset's tasks."""
    is_lite = np.array([task.lite for task in evidence.tasks], bool)
    return narrow_evidence(evidence, is_lite, np.ones(len(evidence.responses.task), bool))


def _narrow_criteria(whole: Criteria, criteria: _Selection, tasks: _Selection) -> Criteria:
    is_kept = criteria.is_kept
    scales, scale = number_scales(whole.scales[position] for position in compress(whole.scale, is_kept))
    return Criteria(
        task=tasks.new_position[whole.task[is_kept]],
        parent=criteria.new_position[whole.parent[is_kept]],
        weight=whole.weight[is_kept],
        types=tuple(compress(whole.types, is_kept)),
        ids=tuple(compress(whole.ids, is_kept)),
        scales=scales,
        scale=scale,
        shared=tuple(compress(whole.shared, is_kept)),
        shared_names=whole.shared_names,
    )


def _narrow_responses(whole: Responses, responses: _Selection, tasks: _Selection) -> Responses:
    is_kept = responses.is_kept
    return Responses(
        task=tasks.new_position[whole.task[is_kept]],
        keys=tuple(compress(whole.keys, is_kept)),
        cut_off=tuple(responses.renumber(whole.cut_off).tolist()),
        length=tuple(compress(whole.length, is_kept)),
        ids=tuple(compress(whole.ids, is_kept)),
        human=tuple(responses.renumber(whole.human).tolist()),
        costs=tuple((int(responses.new_position[row]), cost) for row, cost in whole.costs if is_kept[row]),
    )


def _narrow_marks(whole: Marks, responses: _Selection, criteria: _Selection) -> Marks:
    is_kept = responses.is_kept[whole.response]
    return Marks(
        response=responses.new_position[whole.response[is_kept]],
        criterion=criteria.new_position[whole.criterion[is_kept]],
        rater=whole.rater[is_kept],
        kind=whole.kind[is_kept],
        answer=whole.answer[is_kept],
        blind_answer=whole.blind_answer[is_kept],
        provenance=whole.provenance[is_kept],
        blind_provenance=whole.blind_provenance[is_kept],
        version=whole.version[is_kept] if len(whole.version) else whole.version,
    )


def _narrow_draw(whole: Draw, responses: _Selection) -> Draw:
    batches = whole.batches
    if batches:
        batches = replace(batches, number=batches.number[responses.is_kept[whole.drawn]])
    return Draw(responses.renumber(whole.frame), responses.renumber(whole.drawn), batches)
