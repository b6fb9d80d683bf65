"""The lead's lists: the experts, the packets that were sent, and the returns that were merged."""

from dataclasses import replace

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.assignments import Expert
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.domain.terms import RaterKind, name_key
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import raters
from onemb_desktop.store.judging import scope
from onemb_desktop.store.team import roster as stored_roster


def known_experts(project: OpenProject) -> list[Expert]:
    with project.db.read():
        return stored_roster.experts(project.db)


def _as_spelt_in_project(project: OpenProject, domains: tuple[str, ...]) -> tuple[str, ...]:
    """Give each domain the project's own spelling, and refuse one that it does not have."""
    with project.db.read():
        spellings = {name_key(domain): domain for domain in scope.choices(project.db)["domain"]}
    for domain in domains:
        if name_key(domain) not in spellings:
            known = ", ".join(spellings.values()) or tr("none")
            raise InputError(tr("The project has no {name}. It has: {known}.", name=quoted(domain), known=known))
    return tuple(spellings[name_key(domain)] for domain in domains)


def save_expert(project: OpenProject, expert: Expert) -> None:
    """Remember which domains and languages an expert takes, adding them if they are new."""
    domains = _as_spelt_in_project(project, expert.domains)
    with project.db.write():
        rater = raters.ensure(project.db, expert.name, RaterKind.EXPERT)
        stored_roster.set_domains_and_languages(project.db, rater.id, replace(expert, domains=domains))


def briefs(project: OpenProject) -> dict[int, Brief]:
    """Read the brief of each packet that was sent, by its number, oldest first."""
    with project.db.read():
        return stored_roster.briefs(project.db)
