"""Reading the texts that a report's pages may print, and keeping only those that they do."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import TypeVar

from onemb_desktop.domain.errors import cut_short
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.judging.judges import JudgeConfig, PanelConfig
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.report.options import ReportSection
from onemb_desktop.domain.report.page_texts import JudgeSetup, ModelSetup, PageTexts
from onemb_desktop.domain.report.report_inputs import ReportInputs
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.llm.judge_prompt import digest_of_setup
from onemb_desktop.pdf.block_texts import texts_in
from onemb_desktop.pdf.blocks import Block
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.judging import judges
from onemb_desktop.store.report import read_wordings
from onemb_desktop.summaries.parts.names import criterion_name

_CONTROL = re.compile(r"[\x00-\x1f]")
_LONGEST_WORDING = 220
_LONGEST_TITLE = 110


def read_texts(db: Database, inputs: ReportInputs, pseudonyms: Pseudonyms) -> PageTexts:
    """Read the titles, the criteria's wordings and the judges' setups."""

    def as_printed(text: str, limit: int) -> str:
        return cut_short(pseudonyms.within(_CONTROL.sub(" ", text)), limit)

    evidence = inputs.evidence
    titles = {task.key: as_printed(task.title, _LONGEST_TITLE) for task in evidence.tasks if task.title.strip()}
    shared = {
        position: as_printed(name, _LONGEST_WORDING) for position, name in enumerate(evidence.criteria.shared_names)
    }
    return PageTexts(
        written_at=datetime.now(UTC).replace(microsecond=0),
        titles=_told_apart(titles) if inputs.options.titles else {},
        wordings={
            criterion: as_printed(criterion_name(*wording), _LONGEST_WORDING)
            for criterion, wording in read_wordings(db).items()
        },
        shared_wordings=_told_apart(shared),
        setups=_read_setups(db, evidence) if inputs.options.has_section(ReportSection.CONFIGURATIONS) else (),
    )


Key = TypeVar("Key", str, int)


def _told_apart(names: dict[Key, str]) -> dict[Key, str]:
    """Add its key to each name that another has too."""
    uses = Counter(names.values())
    return {key: f"{name} ({key})" if uses[name] > 1 else name for key, name in names.items()}


def _read_setups(db: Database, evidence: Evidence) -> tuple[JudgeSetup, ...]:
    every_judge = judges.read_all(db)
    name_by_id = {judge.id: judge.name for judge in every_judge}
    with_verdicts = {evidence.raters[rater].name for rater in evidence.raters_with_marks(RaterKind.JUDGE)}
    setups = []
    for judge in every_judge:
        config = judge.config
        if judge.name not in with_verdicts:
            continue
        if isinstance(config, PanelConfig):
            members = tuple(name_by_id[member] for member in config.members)
            arbiter = name_by_id[config.arbiter] if config.arbiter else ""
            setups.append(JudgeSetup(judge.name, members=members, arbiter=arbiter))
        else:
            setups.append(JudgeSetup(judge.name, model=_model_setup(config) if config else None))
    return tuple(setups)


def _model_setup(config: JudgeConfig) -> ModelSetup:
    model = config.model
    efforts = [model.effort] if model.effort else []
    efforts += [f"{name}: {effort}" for name, effort in config.efforts.items()]
    return ModelSetup(
        model=model.name,
        host=model.remote_host,
        mode=config.mode,
        max_tokens=model.max_tokens,
        temperature=model.temperature,
        efforts=tuple(efforts),
        guidance=config.guidance,
        examples=len(config.examples),
        template=config.template,
        digest=digest_of_setup(config),
        sees_pictures=config.sees_pictures,
    )


def only_printed(texts: PageTexts, blocks: Sequence[Block]) -> PageTexts:
    """Return the texts without any title or wording that the pages do not print, which must not be given away."""
    pieces = {text for block in blocks for text in texts_in(block)}
    whole = "\n".join(pieces)
    return replace(
        texts,
        titles={key: title for key, title in texts.titles.items() if title in pieces},
        wordings={criterion: wording for criterion, wording in texts.wordings.items() if wording in pieces},
        shared_wordings={position: wording for position, wording in texts.shared_wordings.items() if wording in whole},
    )
