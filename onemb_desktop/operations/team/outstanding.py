"""What the lead is still waiting for from the team."""

from onemb_desktop.domain.project.status import TeamWork
from onemb_desktop.domain.team.packets import count_new_criteria
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.team import merging, rulings


def team_work(project: OpenProject) -> TeamWork:
    packets = merging.packets(project)
    return TeamWork(sum(not packet.done for packet in packets), rulings.waiting(project), count_new_criteria(packets))
