"""The zip that an Office file is, with its XML. Names are matched without their namespaces, which vary."""

import io
import posixpath
import zipfile
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from lxml import etree

from onemb_desktop.documents import limits
from onemb_desktop.documents.model import CannotReadError
from onemb_desktop.domain.documents import GapKind

Element = Any
ON = ("1", "true")
"""The values of an attribute that is switched on."""


class Link(NamedTuple):
    """One of a part's relationships."""

    kind: str
    """The last word of its type, such as `image`."""
    target: str
    """The name of a part or, for an external link, an address."""
    is_external: bool


def web_address(link: Link | None) -> str:
    """Return where a link leads, if that is on the web. A path could name its author."""
    return link.target if link and link.is_external and link.target.startswith("http") else ""


def parse(xml: bytes) -> Element:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True))


def serialise(root: Element) -> bytes:
    xml: bytes = etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)
    return xml


def local(name: object) -> str:
    return str(name).rpartition("}")[2]


def name_of(element: Element) -> str:
    return local(element.tag)


def child(element: Element | None, *path: str) -> Element | None:
    """Follow the first child of each name."""
    for name in path:
        if element is None:
            return None
        element = element.find("{*}" + name)
    return element


def children(element: Element | None, name: str) -> list[Element]:
    return [] if element is None else list(element.iterfind("{*}" + name))


def within(element: Element | None, *names: str) -> list[Element]:
    """List the elements of these names at any depth."""
    return [] if element is None else list(element.iter(*("{*}" + name for name in names)))


def attribute(element: Element | None, name: str = "val") -> str:
    if element is None:
        return ""
    return next((value for key, value in element.items() if local(key) == name), "")


def whole_number(element: Element | None, name: str = "val", default: int = 0) -> int:
    value = attribute(element, name)
    return int(value) if value.removeprefix("-").isdecimal() else default


def link_id(element: Element | None, name: str = "id") -> str:
    """Return the id of a relationship, which is not the element's own id."""
    items = [] if element is None else element.items()
    return next((value for key, value in items if key.endswith("relationships}" + name)), "")


def words_in(element: Element | None) -> str:
    """Return the text of an element's runs, with a line for each paragraph."""
    texts = [(item.text or "") if name_of(item) == "t" else "\n" for item in within(element, "t", "p", "br")]
    return "".join(texts).strip()


class Package:
    def __init__(self, data: bytes) -> None:
        """Open a zip, unless it would unpack to too much. No part is ever read past the size that it declares."""
        self.data = data
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        parts = self._zip.infolist()
        if len(parts) > limits.PACKED_PARTS or sum(part.file_size for part in parts) > limits.UNPACKED_MB << 20:
            raise CannotReadError(GapKind.TOO_LARGE)
        self.names = {part.filename: part for part in parts}

    def read(self, name: str) -> bytes:
        """Return a part's bytes; none for a part that is missing."""
        if name not in self.names:
            return b""
        with self._zip.open(name) as part:
            return part.read(self.names[name].file_size)

    def xml(self, name: str) -> Element | None:
        data = self.read(name)
        return parse(data) if data else None

    def links(self, name: str) -> dict[str, Link]:
        """Return a part's relationships by id or, for no name, the package's own."""
        folder, file = posixpath.split(name)
        links = {}
        for item in children(self.xml(posixpath.join(folder, "_rels", file + ".rels")), "Relationship"):
            target = item.get("Target", "")
            is_external = item.get("TargetMode") == "External"
            if not is_external:
                target = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
                target = target if target in self.names else unquote(target)
            links[item.get("Id")] = Link(item.get("Type", "").rpartition("/")[2], target, is_external)
        return links

    def linked(self, name: str, kind: str) -> Iterator[str]:
        """Yield the parts of one kind that a part links to."""
        return (link.target for link in self.links(name).values() if link.kind == kind and not link.is_external)

    @property
    def main_part(self) -> str:
        return next(self.linked("", "officeDocument"), "")

    def rewritten(self, rewrite: Callable[[str, bytes], bytes]) -> bytes:
        """Return a copy with each part rewritten. It keeps none of the zip's own dates or comments."""
        copy = io.BytesIO()
        with zipfile.ZipFile(copy, "w") as target:
            for name in self.names:
                target.writestr(zipfile.ZipInfo(name), rewrite(name, self.read(name)), zipfile.ZIP_DEFLATED)
        return copy.getvalue()
