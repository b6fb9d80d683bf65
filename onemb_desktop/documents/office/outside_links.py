"""A copy of an Office file with nothing in it that another program could fetch or run."""

import re

from onemb_desktop.documents.office.package import Element, Package, local, name_of, parse, serialise, within

_PARTS_EMPTIED = re.compile(r"vbaProject|activeX|embeddings/.*\.bin|\.(svg|html?|mht(ml)?|rtf)$", re.IGNORECASE)
_KINDS_DROPPED = ("externalLink", "connections", "queryTable", "aFChunk", "oleObject", "package", "vbaProject")
_FIELD_THAT_FETCHES = re.compile(r"\b(INCLUDE(PICTURE|TEXT)?|IMPORT|LINK|DDE(AUTO)?|DATABASE|RD)\b", re.IGNORECASE)
_FORMULA_THAT_FETCHES = re.compile(r"\b(WEBSERVICE|DDE|IMAGE|RTD)\s*\(|\||\[\d+\]|://|\\\\", re.IGNORECASE)
_TEXT_IN_FORMULA = re.compile(r'"[^"]*"')
_ADDRESS_ATTRIBUTES = ("src", "href", "althref", "movie")


def without_links(data: bytes) -> bytes:
    return Package(data).rewritten(_rewrite)


def _rewrite(name: str, data: bytes) -> bytes:
    if _PARTS_EMPTIED.search(name):
        return b""
    if not name.lower().endswith((".xml", ".rels", ".vml")) or not data:
        return data
    root = parse(data)
    for link in within(root, "Relationship"):
        if link.get("TargetMode") == "External" or link.get("Type", "").rpartition("/")[2] in _KINDS_DROPPED:
            root.remove(link)
    for element in root.iter("{urn:schemas-microsoft-com:vml}*"):
        for key in [key for key in element.attrib if local(key) in _ADDRESS_ATTRIBUTES]:
            del element.attrib[key]
    for element in within(root, "altChunk", "externalReferences", "externalData"):
        element.getparent().remove(element)
    _blank_fields(root)
    _drop_formulas(root)
    return serialise(root)


def _blank_fields(root: Element) -> None:
    """Blank Word's fields that fetch. One instruction may be spread over several runs."""
    for field in within(root, "fldSimple"):
        for key, instruction in field.items():
            if _FIELD_THAT_FETCHES.search(instruction):
                field.set(key, "")
    fields: list[list[Element]] = [[]]
    for item in within(root, "fldChar", "instrText"):
        if name_of(item) == "fldChar":
            fields.append([])
        else:
            fields[-1].append(item)
    for pieces in fields:
        if _FIELD_THAT_FETCHES.search("".join(piece.text or "" for piece in pieces)):
            for piece in pieces:
                piece.text = ""


def _drop_formulas(root: Element) -> None:
    """Put #N/A for a formula that fetches, so that nothing is calculated from a value that it never gave."""
    for formula in within(root, "f", "definedName", "formula", "formula1", "formula2"):
        if _FORMULA_THAT_FETCHES.search(_TEXT_IN_FORMULA.sub("", formula.text or "")):
            formula.text = "NA()"
