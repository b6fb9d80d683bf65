"""What could tell an expert which model wrote a response."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from onemb_desktop.analysis.team.authorship import names_its_model
from onemb_desktop.documents.excerpts import excerpts_of, join_excerpts
from onemb_desktop.documents.reading import shared_reader
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.importing.records import Files
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.team.assignments import Share
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks import attachments
from onemb_desktop.store.team import candidates

_JOINED_WORDS = re.compile("(?<=[a-z])(?=[A-Z])")


class _Telltales(NamedTuple):
    naming_files: list[str]
    """Those whose name or text has the model's name."""
    with_metadata: list[str]
    """Those whose metadata cannot be removed."""


_telltales_by_content: dict[tuple[str, str], _Telltales] = {}
"""By a response's digest and its model. A plan is previewed many times, and reading documents is slow."""


def _telltales_in(files: Files, model: str) -> _Telltales:
    found = _Telltales([], [])
    for path, data in files:
        text = join_excerpts(excerpts_of(shared_reader.read(path, data)))
        if names_its_model(f"{path} {_JOINED_WORDS.sub(' ', path)}\n{text}", model):
            found.naming_files.append(path)
        if shared_reader.without_metadata(path, data) is None:
            found.with_metadata.append(path)
    return found


def blindness_warnings(db: Database, shares: Sequence[Share]) -> tuple[str, ...]:
    """Warn of the responses that give their model away. Call it outside a write, since it reads their documents."""
    naming = []
    with_metadata = []
    for response in sorted({response for share in shares for response in share.responses}):
        with db.read():
            authored = candidates.authored_text(db, response)
            key = (authored.digest, authored.model)
            files = () if key in _telltales_by_content else attachments.of_response(db, response)
        if files:
            _telltales_by_content[key] = _telltales_in(files, authored.model)
        telltales = _telltales_by_content.get(key, _Telltales([], []))
        name = f"{authored.task_key} / {authored.model}"
        if telltales.naming_files:
            naming.append(f"{name} ({first_few(telltales.naming_files, 2)})")
        elif names_its_model(authored.text, authored.model):
            naming.append(name)
        with_metadata += [f"{name} ({path})" for path in telltales.with_metadata]
    warnings = []
    if naming:
        message = translatable("Responses that name their own model are not blind ({n:,}): {examples}.")
        warnings.append(tr(message, n=len(naming), examples=first_few(naming)))
    if with_metadata:
        message = translatable(
            "Files that onemb cannot open go as they are, and may name their author ({n:,}): {examples}."
        )
        warnings.append(tr(message, n=len(with_metadata), examples=first_few(with_metadata)))
    return tuple(warnings)
