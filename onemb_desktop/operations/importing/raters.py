"""Whether each rater is a person or a judge: as the user declares it, as it is guessed, and corrected afterwards."""

from collections.abc import Iterator, Mapping

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.importing.records import ImportedRater, MarkRecord, Record
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Provenance, RaterKind, name_key
from onemb_desktop.formats.table.suggestions import clues
from onemb_desktop.operations.importing.mappings import remember_kind
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.team.open_packet import refuse_packet
from onemb_desktop.store import raters
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.importing.staging import Staging


def as_declared(
    records: Iterator[Record], kinds: Mapping[str, RaterKind], provenance: Provenance | None
) -> Iterator[Record]:
    """Pass records through, with what the user has declared of their raters and their marks."""
    kind_by_key = {name_key(name): kind for name, kind in kinds.items()}
    for record in records:
        if isinstance(record, MarkRecord):
            kind = kind_by_key.get(name_key(record.rater), record.rater_kind)
            yield record._replace(rater_kind=kind, provenance=provenance or record.provenance)
        else:
            yield record


def list_staged_raters(db: Database, staging: Staging, *, guess: bool) -> list[ImportedRater]:
    """List the raters in the files. With `guess`, one of no known kind gets the kind that its name suggests."""
    kinds = staging.rater_kinds()
    listed: dict[str, ImportedRater] = {}
    for name, marks in staging.marks_by_rater.items():
        stored = raters.find(db, name)
        kind = kinds.get(name_key(name)) or (stored.kind if stored else None)
        is_guess = kind is None and guess
        if is_guess:
            kind = RaterKind(clues.rater_kind(name) or RaterKind.EXPERT)
            staging.assume_kind(name, kind)
        earlier = listed.get(name_key(name), ImportedRater(name, kind, 0))
        listed[name_key(name)] = ImportedRater(earlier.name, kind, earlier.marks + marks, is_guess)
    return list(listed.values())


def imported_raters(project: OpenProject) -> dict[str, RaterKind]:
    """Return, by name, the raters whose kind can be corrected."""
    with project.db.read():
        return {rater.name: rater.kind for rater in raters.read_imported(project.db)}


def correct_kinds(project: OpenProject, kinds: Mapping[str, RaterKind]) -> None:
    """Make imported experts judges, or the other way round. Every figure follows, and each change is logged."""
    db = project.db
    with db.write():
        refuse_packet(project)
        imported = raters.read_imported(db)
        for name, kind in kinds.items():
            rater = raters.find(db, name)
            if rater is None or rater not in imported:
                raise InputError(tr("{name} is not a rater whose marks were all imported.", name=quoted(name)))
            if kind is RaterKind.JUDGE and raters.has_experts_work(db, rater.id):
                raise InputError(tr("{name} has rulings or hours, which a judge cannot have.", name=quoted(name)))
            if rater.kind is not kind:
                raters.change_kind(db, db.sitting(), rater, kind)
    for name, kind in kinds.items():
        remember_kind(db, name, kind)
