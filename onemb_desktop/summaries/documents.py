"""What cannot be shown of a file, and what a judge was not sent of it, in words."""

from collections.abc import Iterable

from onemb_desktop.domain.documents import Gap, GapKind, Omission
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.domain.marking.places import describe_place_in_file


def describe_gap(gap: Gap) -> str:
    """Tell the expert, in a sentence, what they do not see of a file."""
    n = gap.number
    return {
        GapKind.DAMAGED: tr("This file is damaged, so onemb cannot read it."),
        GapKind.ENCRYPTED: tr("This file needs a password, so onemb cannot read it."),
        GapKind.TOO_LARGE: tr("This file is too large, or takes too long, for onemb to read."),
        GapKind.UNKNOWN: tr("onemb cannot read this kind of file."),
        GapKind.MISSING: tr("The task names this file, but it was not found when the task was imported."),
        GapKind.CUT_SHORT: tr("This file has more pages, frames or cells than are shown."),
        GapKind.CHART: trn("{n} chart is given by its data alone.", "{n} charts are given by their data alone.", n),
        GapKind.DIAGRAM: trn(
            "{n} diagram is given by its words alone.", "{n} diagrams are given by their words alone.", n
        ),
        GapKind.EQUATION: trn("{n} equation is written on one line.", "{n} equations are written on one line.", n),
        GapKind.OBJECT: trn("{n} embedded file is not shown.", "{n} embedded files are not shown.", n),
        GapKind.BAD_PICTURE: trn("{n} picture cannot be shown.", "{n} pictures cannot be shown.", n),
        GapKind.OFF_PAGE: trn("Text runs off the edge of {n} page.", "Text runs off the edge of {n} pages.", n),
        GapKind.UNCALCULATED: trn(
            "{n} formula has no saved value, and shows as written.",
            "{n} formulas have no saved value, and show as written.",
            n,
        ),
    }[gap.kind]


def name_of_omitted(kind: GapKind) -> str:
    """Name a kind of thing that a model is not sent."""
    return {
        GapKind.DAMAGED: tr("damaged files"),
        GapKind.ENCRYPTED: tr("files that need a password"),
        GapKind.TOO_LARGE: tr("files too large to read"),
        GapKind.UNKNOWN: tr("files of a kind that cannot be read"),
        GapKind.MISSING: tr("attachments that were not found at import"),
        GapKind.NO_ROOM_FOR_PICTURE: tr("the pictures and pages beyond what one call holds"),
        GapKind.CUT_SHORT: tr("what lies past the most that is read"),
        GapKind.CHART: tr("how charts are drawn"),
        GapKind.DIAGRAM: tr("how diagrams are drawn"),
        GapKind.EQUATION: tr("how equations are set"),
        GapKind.OBJECT: tr("embedded files"),
        GapKind.BAD_PICTURE: tr("pictures that cannot be read"),
        GapKind.OFF_PAGE: tr("text beyond a page's edge"),
        GapKind.UNCALCULATED: tr("the values of formulas that have none saved"),
        GapKind.PICTURE: tr("pictures"),
        GapKind.SCANNED_PAGE: tr("scanned pages"),
        GapKind.PAGE_WITH_PICTURES: tr("the pictures on pages"),
        GapKind.NO_ROOM: tr("the parts that match least, for lack of room"),
        GapKind.NOT_CHOSEN: tr("files that match less than the best ten"),
        GapKind.ATTACHMENT: tr("attachments, since the judge was made before they were sent"),
    }[kind]


def describe_omissions(omissions: Iterable[Omission]) -> list[str]:
    """Give a line for each kind of thing that was not sent, with the files that have it."""
    files_by_kind: dict[GapKind, list[str]] = {}
    for omission in omissions:
        name = tr("the task's {file}", file=omission.file) if omission.of_task else omission.file
        number = omission.gap.number
        files_by_kind.setdefault(omission.gap.kind, []).append(f"{name} ({number:,})" if number > 1 else name)
    return [describe_omitted(kind, files) for kind, files in files_by_kind.items()]


def describe_omitted(kind: GapKind, files: list[str]) -> str:
    return tr(
        "Not sent: {what}. Files ({n:,}): {names}.",
        what=name_of_omitted(kind),
        n=len(files),
        names=first_few(list(dict.fromkeys(files))),
    )


def partly_seen_caution(verdicts: int) -> str:
    if not verdicts:
        return ""
    return trn(
        "{n} of its verdicts was given without some of what the files hold, such as pictures. Its call says what.",
        "{n} of its verdicts were given without some of what the files hold, such as pictures. Each call says what.",
        verdicts,
    )


def unread_files_caution(verdicts: int) -> str:
    if not verdicts:
        return ""
    return trn(
        "{n} of its verdicts was given by onemb 0.1.0, which sent it none of the response's documents. Have it judged"
        " again.",
        "{n} of its verdicts were given by onemb 0.1.0, which sent it none of the responses' documents. Have them"
        " judged again.",
        verdicts,
    )


def quote_with_place(quote: Quote, words: str | None = None) -> str:
    """Put a quote, or these words of it, in quotation marks, and say where in the files it stands."""
    quotation = f"“{words or quote.text}”"
    where = describe_place_in_file(quote.file, quote.place)
    return f"{quotation} ({where})" if where else quotation
