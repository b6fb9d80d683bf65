"""Adding responses to a task by hand: pasted, or from files and folders."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import Files, ImportResult, ResponseKey, ResponseRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.terms import HUMAN, name_key, no_progress, normalise_wording
from onemb_desktop.formats.containers import folders
from onemb_desktop.formats.table import cells
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.importing.copy_in import StagedFile, copy_in
from onemb_desktop.store.importing.staging import open_staging
from onemb_desktop.store.tasks.responses import digest_of, sample_digests
from onemb_desktop.text.encoding import as_text

_TEXT_SUFFIXES = ("", ".txt", ".md", ".markdown", ".json")


@dataclass(frozen=True)
class NewResponse:
    model: str
    text: str = ""
    files: Files = ()
    warnings: tuple[str, ...] = ()
    human: bool = False
    """A person's answer, for the baseline; `model` then names the person or the group."""


def read_response(path: Path) -> NewResponse:
    """Read a text file, any other one file, or a folder. Its name stands for the model until the user gives one."""
    if path.is_dir():
        warnings: list[str] = []
        files = folders.read_folder(path, warnings.append)
        return NewResponse(path.name, files=files, warnings=tuple(warnings))
    data = folders.read_file(path)
    text = as_text(data) if path.suffix.lower() in _TEXT_SUFFIXES else None
    if text is None:
        return NewResponse(path.stem, files=((path.name, data),))
    return NewResponse(path.stem, text)


def add_responses(project: OpenProject, task: Task, responses: Sequence[NewResponse]) -> ImportResult:
    """Add responses as an import. A model's second response becomes its next sample; a repeated one adds nothing."""
    result = ImportResult()
    with open_staging() as staged, project.db.write():
        records = _numbered_records(project.db, task, responses)
        file = StagedFile(task.key, "by-hand", staged.add_file(0, records))
        copy_in(project.db, staged, [file], result, None, no_progress)
    return replace(result, files=[])


def _numbered_records(db: Database, task: Task, responses: Sequence[NewResponse]) -> list[ResponseRecord]:
    """Check the responses, and make each a record to import, with its sample number."""
    records = []
    digests_by_author: dict[tuple[str, str], dict[int, str | None]] = {}
    for response in responses:
        _check_response(response)
        condition = HUMAN if response.human else ""
        author = (name_key(response.model), condition)
        if author not in digests_by_author:
            digests_by_author[author] = sample_digests(db, task.id, response.model, condition)
        text = cells.text(response.text) or None
        sample = _claim_sample(digests_by_author[author], digest_of(text, response.files))
        key = ResponseKey(normalise_wording(response.model), condition, sample)
        records.append(ResponseRecord(0, task.key, key, text, response.files))
    return records


def _check_response(response: NewResponse) -> None:
    if not response.model.strip():
        raise InputError(tr("Say whose answer it is.") if response.human else tr("Say which model gave the response."))
    if not (response.text.strip() or response.files):
        raise InputError(tr("The response from {model} is empty.", model=response.model))


def _claim_sample(digests: dict[int, str | None], digest: str) -> int:
    """Take a sample number in `digests`: one that has this response, else one that has no text, else the next."""
    identical = [sample for sample, known in digests.items() if known == digest]
    textless = [sample for sample, known in digests.items() if known is None]
    if identical:
        return identical[0]
    claimed = textless[0] if textless else max(digests, default=0) + 1
    digests[claimed] = digest
    return claimed
