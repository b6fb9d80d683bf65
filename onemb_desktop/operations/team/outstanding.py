"""What the lead is still waiting for from the team.

The Tasks page and `onemb status` show this, so it does without SQLModel and pydantic.
"""

from onemb_desktop.domain.project.status import TeamWork
from onemb_desktop.domain.team.packets import count_new_criteria, count_packets_out
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.team import disputes
from onemb_desktop.store.team.tallies import tally_packets


def team_work(project: OpenProject) -> TeamWork:
    with project.db.read():
        tallies = tally_packets(project.db).values()
        rulings_waiting = disputes.count_waiting(project.db)
    return TeamWork(
        packets_out=count_packets_out(tallies), rulings=rulings_waiting, new_criteria=count_new_criteria(tallies)
    )
