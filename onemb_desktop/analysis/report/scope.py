"""The part of the evidence that concerns some tasks and responses."""

from dataclasses import fields, replace
from itertools import compress

import numpy as np

from onemb_desktop.domain.evidence import Bools, Criteria, Draw, Evidence, Ints, Marks, Responses


def _places(kept: Bools) -> Ints:
    """Where each row moves to, or -1. The last item serves an index of -1."""
    return np.append(np.where(kept, np.cumsum(kept) - 1, -1), -1)


def narrowed(evidence: Evidence, tasks: Bools, responses: Bools) -> Evidence:
    """Within any part of a draw's frame, each response was still as likely to be drawn as any other."""
    criteria, answers, marks = evidence.criteria, evidence.responses, evidence.marks
    nodes, responses = tasks[criteria.task], responses & tasks[answers.task]
    task_at, node_at, response_at, said = _places(tasks), _places(nodes), _places(responses), responses[marks.response]

    def moved(rows: Ints | tuple[int, ...]) -> Ints:
        places = response_at[np.array(rows, np.int64)]
        return places[places >= 0]

    return replace(
        evidence,
        tasks=tuple(compress(evidence.tasks, tasks)),
        criteria=Criteria(
            task_at[criteria.task[nodes]], node_at[criteria.parent[nodes]], criteria.weight[nodes],
            tuple(compress(criteria.types, nodes)), tuple(compress(criteria.ids, nodes)),
        ),
        responses=Responses(
            task_at[answers.task[responses]], tuple(compress(answers.keys, responses)),
            tuple(moved(answers.cut_off).tolist()), tuple(compress(answers.length, responses)),
            tuple(compress(answers.ids, responses)), tuple(moved(answers.human).tolist()),
            tuple((int(response_at[n]), cost) for n, cost in answers.costs if responses[n]),
        ),
        marks=Marks(
            response_at[marks.response[said]], node_at[marks.criterion[said]],
            *(getattr(marks, column.name)[said] for column in fields(Marks)[2:]),
        ),
        draws=tuple(Draw(moved(draw.frame), moved(draw.drawn)) for draw in evidence.draws),
    )  # fmt: skip
