"""What a sheet has besides its cells' values: its layout, comments, rules, charts and pictures."""

from collections.abc import Iterator

from onemb_desktop.documents.model import Block, Label, paragraph_of
from onemb_desktop.documents.office.drawings import Drawings
from onemb_desktop.documents.office.package import (
    ON,
    Element,
    Package,
    attribute,
    child,
    children,
    link_id,
    web_address,
    whole_number,
    within,
    words_in,
)
from onemb_desktop.documents.sheets import MOST_COLUMNS, Layout, read_range
from onemb_desktop.domain.language import translatable

_COMMENTS = translatable("Comments on {name}")
_LINKS = translatable("Links in {name}")
_ALLOWED = translatable("What may be entered in {name}")
_CONDITIONS = translatable("Conditional formats in {name}, which are not applied here")
_MARGINS = translatable("Printed header and footer of {name}")
_DRAWINGS = translatable("Charts, pictures and text boxes of {name}")


def read_layout(package: Package, part: str, sheet: Element | None) -> Layout:
    layout = Layout(comments=_comments(package, part))
    pane = child(sheet, "sheetViews", "sheetView", "pane")
    if attribute(pane, "state").startswith("frozen"):
        layout.frozen_rows = whole_number(pane, "ySplit")
        layout.frozen_columns = whole_number(pane, "xSplit")
    for columns in children(child(sheet, "cols"), "col"):
        for column in range(whole_number(columns, "min", 1) - 1, min(whole_number(columns, "max"), MOST_COLUMNS)):
            if columns.get("hidden") in ON:
                layout.hidden_columns.add(column)
            elif columns.get("width"):
                layout.widths[column] = float(columns.get("width"))
    for position, row in enumerate(children(child(sheet, "sheetData"), "row")):
        if row.get("hidden") in ON:
            layout.hidden_rows.add(whole_number(row, "r", position + 1) - 1)
        elif row.get("customHeight") in ON and row.get("ht"):
            layout.heights[whole_number(row, "r", position + 1) - 1] = float(row.get("ht"))
    ranges = (read_range(merged.get("ref", "")) for merged in children(child(sheet, "mergeCells"), "mergeCell"))
    layout.merged = [cells for cells in ranges if cells]
    return layout


def _comments(package: Package, sheet: str) -> dict[str, str]:
    """Read the comments by address, without the name that Excel puts before each."""
    comments = {}
    for part in package.linked(sheet, "comments"):
        root = package.xml(part)
        authors = [author.text for author in within(root, "author")]
        for comment in within(root, "comment"):
            text = words_in(child(comment, "text"))
            for author in authors:
                text = text.removeprefix(f"{author}:")
            comments[comment.get("ref", "")] = text.strip()
    threads: dict[str, list[str]] = {}
    for part in package.linked(sheet, "threadedComment"):
        for comment in within(package.xml(part), "threadedComment"):
            threads.setdefault(comment.get("ref", ""), []).append(comment.findtext("{*}text", ""))
    return comments | {address: "\n".join(texts) for address, texts in threads.items()}


def _links(package: Package, part: str, sheet: Element | None) -> Iterator[str]:
    links = package.links(part)
    for cell in children(child(sheet, "hyperlinks"), "hyperlink"):
        if address := web_address(links.get(link_id(cell))):
            yield f"{cell.get('ref')}: {address}"


def _rule_in_words(cells: str, rule: Element) -> str:
    formulas = ["".join(formula.itertext()) for formula in within(rule, "formula", "formula1", "formula2")]
    return f"{cells}: " + " ".join(filter(None, (rule.get("type"), rule.get("operator"), ", ".join(formulas))))


def read_extras(
    package: Package, part: str, sheet: Element | None, name: str, layout: Layout, drawings: Drawings
) -> Iterator[Block]:
    """Yield each kind of extra that a sheet has, under a label."""
    validations = children(child(sheet, "dataValidations"), "dataValidation")
    conditions = [rule for group in children(sheet, "conditionalFormatting") for rule in children(group, "cfRule")]
    margins = child(sheet, "headerFooter")
    lines_by_title = {
        _COMMENTS: [f"{address}: {text}" for address, text in layout.comments.items()],
        _LINKS: list(_links(package, part, sheet)),
        _ALLOWED: [_rule_in_words(rule.get("sqref"), rule) for rule in validations],
        _CONDITIONS: [_rule_in_words(rule.getparent().get("sqref"), rule) for rule in conditions],
        _MARGINS: [] if margins is None else [margin.text for margin in margins if margin.text],
    }
    for title, lines in lines_by_title.items():
        if lines:
            yield Label(title, name)
            yield from map(paragraph_of, lines)
    drawn: list[Block] = [drawings.embedded_object() for _ in package.linked(part, "oleObject")]
    for drawing in package.linked(part, "drawing"):
        root = package.xml(drawing)
        links = package.links(drawing)
        for anchor in () if root is None else root:
            drawn += drawings.blocks_in(anchor, links)
            drawn += [paragraph_of(words_in(box)) for box in within(anchor, "txBody") if words_in(box)]
    if drawn:
        yield Label(_DRAWINGS, name)
        yield from drawn
