"""The versions of a judge, and how one differs from those before it."""

from itertools import count
from typing import NamedTuple

from onemb_desktop.analysis.agreement import versions
from onemb_desktop.analysis.agreement.audit import count_held_out_looks
from onemb_desktop.analysis.agreement.cases import Case
from onemb_desktop.analysis.agreement.versions import VersionComparison, VersionEffect
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.domain.agreement import CriterionWording
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, PanelConfig
from onemb_desktop.domain.judging.runs import SplitSide
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import CriterionId, ResponseId
from onemb_desktop.llm.judge_prompt import system_prompt
from onemb_desktop.llm.prompts import join_paragraphs
from onemb_desktop.operations.agreement.cases import FoundCases
from onemb_desktop.operations.judging.judges import judge_named
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import evidence, raters
from onemb_desktop.store.agreement import cases as stored_cases
from onemb_desktop.store.agreement.samples import is_split
from onemb_desktop.store.judging import judges


class ComparedVersions(NamedTuple):
    figures: VersionComparison
    wordings: dict[CriterionId, CriterionWording]
    held_out_looks: int
    is_first_version: bool

    def found(self, effect: VersionEffect) -> FoundCases:
        return FoundCases(self.figures.cases[effect], self.wordings, earlier=self.figures.earlier)


def earlier_versions(project: OpenProject, judge: Judge) -> list[Judge]:
    """List the judges that this one descends from, the latest first."""
    with project.db.read():
        by_id = {known.id: known for known in judges.read_all(project.db)}
    earlier = []
    while judge.parent in by_id:
        judge = by_id[judge.parent]
        earlier.append(judge)
    return earlier


def versions_of(project: OpenProject, name: str) -> list[Judge]:
    """List all that descend from a judge's first version, oldest first."""
    judge = judge_named(project, name)
    family = [[judge, *earlier_versions(project, judge)][-1]]
    with project.db.read():
        for known in judges.read_all(project.db):
            if any(known.parent == member.id for member in family):
                family.append(known)
    return family


def name_for_next_version(project: OpenProject, name: str) -> str:
    family = versions_of(project, name)
    with project.db.read():
        names = (f"{family[0].name} v{number}" for number in count(len(family) + 1))
        return next(name for name in names if raters.find(project.db, name) is None)


def check_is_split(project: OpenProject) -> None:
    with project.db.read():
        if not is_split(project.db):
            raise InputError(
                tr("Split the tasks first, so that the new judge can be measured on tasks that it has not seen.")
            )


def errors_up_to(project: OpenProject, judge: Judge) -> list[Case]:
    """List a judge's errors on the tuning tasks and, where it has no verdict, those of its earlier versions."""
    check_is_split(project)
    names = [version.name for version in (judge, *earlier_versions(project, judge))]
    return versions.latest_errors(evidence.read(project.db), names)


def last_errors(project: OpenProject, judge: Judge) -> list[tuple[ResponseId, CriterionId]]:
    """List what was wrong on the tuning tasks before this version."""
    earlier = earlier_versions(project, judge)
    if not earlier:
        raise InputError(tr("{name} has no earlier version, and so no last errors.", name=quoted(judge.name)))
    return [(case.response, case.criterion) for case in errors_up_to(project, earlier[0])]


def compare_with_earlier(
    project: OpenProject, name: str, side: SplitSide = SplitSide.TUNING, since: str | None = None
) -> ComparedVersions:
    """Compare a judge with the version named `since`, or else with the last that was tried on the same marks."""
    check_is_split(project)
    judge = judge_named(project, name)
    earlier = earlier_versions(project, judge)
    if since is not None:
        earlier = [judge_named(project, since)]
    examples = judge.config.examples if isinstance(judge.config, JudgeConfig) else ()
    with project.db.read():
        facts = evidence.read(project.db)
        figures = versions.compare_versions(
            facts, judge.name, [version.name for version in earlier], side, {example.source for example in examples}
        )
        criteria = {case.criterion for cases in figures.cases.values() for case in cases}
        return ComparedVersions(
            figures,
            stored_cases.wordings(project.db, criteria),
            count_held_out_looks(Grid(facts)),
            is_first_version=not earlier,
        )


def wording_of(config: JudgeConfig | PanelConfig | None) -> str:
    """Return all that a judge is sent besides the task, the criterion and the response, and then its settings."""
    if not isinstance(config, JudgeConfig):
        return ""
    model = config.model
    settings = {
        "model": model.name,
        "address": model.endpoint.address,
        "max_tokens": model.max_tokens,
        "temperature": model.temperature,
        "effort": model.effort,
        **config.efforts,
    }
    lines = [f"{name}: {value}" for name, value in settings.items() if value is not None]
    return join_paragraphs(system_prompt(config, ()), config.template.strip(), "\n".join(lines))
