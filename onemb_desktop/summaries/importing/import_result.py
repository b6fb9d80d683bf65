"""What an import did or would do, in words."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import astuple

from onemb_desktop.domain.errors import first_few, quoted
from onemb_desktop.domain.importing.mapping import SheetView
from onemb_desktop.domain.importing.records import ImportCounts, ImportResult
from onemb_desktop.domain.language import tr, translatable, trn
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table

_REPEATED_FILES_NAMED = 5
_UNUSED_NAMED = 40


def changes_table(result: ImportResult) -> Table:
    """Return a row for each kind of thing that the import added or changed."""
    added = result.added
    changed = result.changed
    counts = (
        (tr("Tasks"), added.tasks, changed.tasks),
        (tr("Criteria"), added.criteria, changed.criteria),
        (tr("Responses"), added.responses, changed.responses),
        (tr("Marks"), added.marks, changed.marks),
        (tr("Estimates of hours"), added.estimates, changed.estimates),
        (tr("Rates"), added.rates, changed.rates),
        (tr("Wages for the rate library"), added.wages, changed.wages),
        (tr("Values"), added.values, changed.values),
        (tr("Attachments"), added.attachments, changed.attachments),
    )
    rows = tuple((Cell(name), count(new), count(altered)) for name, new, altered in counts if new or altered)
    return Table("", (Column(""), Column(tr("New"), numeric=True), Column(tr("Changed"), numeric=True)), rows)


def import_notes(result: ImportResult) -> list[str]:
    repeated = [file.name for file in result.files if file.repeated]
    if len(repeated) > _REPEATED_FILES_NAMED:
        notes = [tr("{n} files were imported before, and are passed over.", n=len(repeated))]
    else:
        notes = [tr("{file} was imported before, and is passed over.", file=name) for name in repeated]
    notes += result.warnings
    if result.unsure_or_unscored:
        undecided = trn(
            "{n} of the marks is unsure or unscored. It is kept, but left out where marks are counted.",
            "{n} of the marks are unsure or unscored. They are kept, but left out where marks are counted.",
            result.unsure_or_unscored,
        )
        notes.append(undecided)
    return notes


def unused_notes(result: ImportResult) -> list[str]:
    """Name what each table left unused. Files that leave the same fields, as in one folder, share a sentence."""
    files_by_fields: dict[frozenset[str], list[str]] = defaultdict(list)
    for file, fields in result.unused.items():
        files_by_fields[frozenset(fields)].append(file)
    notes = []
    for files in files_by_fields.values():
        names = first_few([quoted(name) for name in result.unused[files[0]]], _UNUSED_NAMED)
        notes.append(f"{first_few(files, 3)}: " + tr("These columns or fields are not used: {names}.", names=names))
    return notes


def unused_in_short(result: ImportResult) -> str:
    names = list(dict.fromkeys(name for names in result.unused.values() for name in names))
    return tr("Not used: {names}", names=first_few(names, _UNUSED_NAMED)) if names else ""


def what_comes_in(result: ImportResult) -> str:
    """Say in one sentence what an import brings: “301 tasks, 1,490 responses, 3 experts; 2 columns unused”."""
    new = ImportCounts(*map(sum, zip(astuple(result.added), astuple(result.changed), strict=True)))
    kinds = Counter(rater.kind for rater in result.raters) if new.marks else Counter()
    counts = (
        (new.tasks, trn("{n} task", "{n} tasks", new.tasks)),
        (new.criteria and not new.marks, trn("{n} criterion", "{n} criteria", new.criteria)),
        (new.responses, trn("{n} response", "{n} responses", new.responses)),
        (new.marks, trn("{n} mark", "{n} marks", new.marks)),
        (kinds[RaterKind.EXPERT], trn("{n} expert", "{n} experts", kinds[RaterKind.EXPERT])),
        (kinds[RaterKind.JUDGE], trn("{n} judge", "{n} judges", kinds[RaterKind.JUDGE])),
        (new.estimates, trn("{n} estimate of hours", "{n} estimates of hours", new.estimates)),
        (new.rates, trn("{n} rate", "{n} rates", new.rates)),
        (new.values, trn("{n} value", "{n} values", new.values)),
        (new.wages, trn("{n} wage", "{n} wages", new.wages)),
        (new.attachments, trn("{n} attachment", "{n} attachments", new.attachments)),
    )
    things = tr(", ").join(words for count, words in counts if count)
    if not things:
        return tr("There is nothing new to import.")
    if unused := len({name for names in result.unused.values() for name in names}):
        return trn("{things}; {n} column unused", "{things}; {n} columns unused", unused, things=things)
    return things


def who_marked(kinds: Mapping[str, RaterKind | None]) -> str:
    """Say which raters are taken for people, and which for judges."""
    sentences = []
    for kind, sentence in (
        (RaterKind.EXPERT, translatable("Experts (people): {names}.")),
        (RaterKind.JUDGE, translatable("LLM judges: {names}.")),
    ):
        if names := [name for name in kinds if kinds[name] is kind]:
            sentences.append(tr(sentence, names=first_few(names, 8)))
    return " ".join(sentences)


def files_by_format(result: ImportResult, sheets: Sequence[SheetView], given_names: Sequence[str]) -> str:
    """Say what each file was taken for, as far as the import got."""
    names_by_format: dict[str, list[str]] = defaultdict(list)
    plain_names = {"table": tr("a table"), "folders": tr("folders of documents")}
    for file in result.files:
        names_by_format[plain_names.get(file.format, file.format)].append(file.name)
    if sheets and not result.files:
        names_by_format[tr("a table")] = [sheet.name for sheet in sheets]
    if not names_by_format:
        return first_few(given_names, 6)
    return " · ".join(
        tr("Read as {format}: {files}", format=format_name, files=first_few(names, 4))
        for format_name, names in names_by_format.items()
    )
