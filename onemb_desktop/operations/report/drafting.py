"""Working out a report's pages and its attachment."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from onemb_desktop import __version__
from onemb_desktop.analysis.report.figures import compute_figures
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportOptions, ReportSection
from onemb_desktop.domain.report.page_texts import PageTexts
from onemb_desktop.domain.report.report_inputs import Printed, ReportAttachment
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.operations.json_data.report.figures import figures_json
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.report.cover import subject_of
from onemb_desktop.operations.report.examples import (
    Disagreement,
    choose_disagreements,
    list_disagreements,
    work_through,
)
from onemb_desktop.operations.report.page_texts import only_printed, read_texts
from onemb_desktop.operations.report.report_inputs import pseudonyms_for, read_report_inputs, without_texts
from onemb_desktop.pdf.content.outline import report_blocks, running_title
from onemb_desktop.pdf.content.report_content import ReportContent
from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.pdf.render import render
from onemb_desktop.store.report import read_cover
from onemb_desktop.summaries.report.key_figures import list_key_figures
from onemb_desktop.summaries.report.language import in_report_language
from onemb_desktop.summaries.report.statements import required_statements

_CHARACTERS_LISTED = 20


@dataclass(frozen=True)
class UnsignedReport:
    pdf: bytes
    attachment: ReportAttachment
    warnings: tuple[str, ...]
    examples: tuple[Disagreement, ...]


def draft(
    project: OpenProject,
    options: ReportOptions,
    signer: Signer | None,
    *,
    throw_away: bool = False,
    is_stamped: bool = False,
) -> UnsignedReport:
    """Draft a report for `signer` to sign or, with none, as a preview."""
    db = project.db
    with db.read():
        inputs = read_report_inputs(project, options)
        pseudonyms = pseudonyms_for(db, options)
        with in_report_language(options.language):
            texts = read_texts(db, inputs, pseudonyms)
            inputs = without_texts(inputs)
            figures = compute_figures(inputs, texts)
        cover = read_cover(db, subject_of(inputs.options, figures))
        shown: list[Disagreement] = []
        if figures.measured and inputs.options.has_section(ReportSection.EXAMPLES):
            _, judge = figures.measured
            shown = choose_disagreements(list_disagreements(db, inputs.evidence, judge), options.examples)
        examples = [work_through(db, disagreement, pseudonyms) for disagreement in shown]
    texts = replace(
        texts,
        client=cover.client,
        recommendation=pseudonyms.within(cover.recommendation),
        has_logo=bool(cover.logo),
        examples=tuple(examples),
        lead_chose_examples=bool(options.examples),
        throw_away=throw_away,
        is_stamped=is_stamped,
    )
    figures = replace(figures, examples=tuple(disagreement.case for disagreement in shown))
    content = ReportContent(inputs, figures, texts, signer, cover.logo)
    with in_report_language(options.language):
        blocks = report_blocks(content)
        pdf, fonts = render(blocks, running_title(content), signer.name if signer else "", options.paper)
        attachment = _make_attachment(content, only_printed(texts, blocks), fonts)
    return UnsignedReport(pdf, attachment, tuple(_font_warnings(fonts)), tuple(shown))


def _make_attachment(content: ReportContent, texts: PageTexts, fonts: Fonts) -> ReportAttachment:
    inputs = content.inputs
    key_figures = list_key_figures(inputs.options, content.figures)
    statements = required_statements(inputs, content.figures)
    return ReportAttachment(
        methods=inputs.evidence.methods.version,
        made_with=__version__,
        signer=content.signer.fingerprint if content.signer else "",
        headline=tuple(Printed(figure.key, figure.label, figure.text) for figure in key_figures),
        statements=tuple(Printed(key, label="", text=text) for key, text in statements.items()),
        figures=figures_json(content.figures),
        inputs=inputs,
        texts=texts,
        borrowed_fonts=fonts.borrowed_fonts,
    )


def _font_warnings(fonts: Fonts) -> Iterator[str]:
    if fonts.missing:
        characters = [f"{character} (U+{ord(character):04X})" for character in sorted(fonts.missing)]
        yield tr(
            "No font on this computer has these characters, so the report prints their codes: {characters}",
            characters=first_few(characters, _CHARACTERS_LISTED),
        )
    if fonts.has_right_to_left:
        yield tr(
            "Text in a right-to-left script, such as Arabic or Hebrew, is printed with its letters in reverse order."
        )
