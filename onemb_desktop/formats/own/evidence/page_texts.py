"""The texts of a report's pages, to the evidence's model and back."""

from onemb_desktop.domain.report.page_texts import (
    BorrowedFont,
    GlyphSize,
    JudgeSetup,
    ModelSetup,
    PageTexts,
    WorkedExample,
)
from onemb_desktop.domain.terms import CriterionId
from onemb_desktop.formats.own.evidence.model import BorrowedFontV1, ExampleV1, JudgeSetupV1, ModelSetupV1, PagesV1


def _model_setup_to_model(setup: ModelSetup) -> ModelSetupV1:
    return ModelSetupV1(
        model=setup.model,
        host=setup.host,
        mode=setup.mode,
        max_tokens=setup.max_tokens,
        temperature=setup.temperature,
        efforts=setup.efforts,
        guidance=setup.guidance,
        examples=setup.examples,
        template=setup.template,
        digest=setup.digest,
        sees_pictures=setup.sees_pictures,
    )


def _model_setup_from_model(setup: ModelSetupV1) -> ModelSetup:
    return ModelSetup(
        model=setup.model,
        host=setup.host,
        mode=setup.mode,
        max_tokens=setup.max_tokens,
        temperature=setup.temperature,
        efforts=setup.efforts,
        guidance=setup.guidance,
        examples=setup.examples,
        template=setup.template,
        digest=setup.digest,
        sees_pictures=setup.sees_pictures,
    )


def _setup_to_model(setup: JudgeSetup) -> JudgeSetupV1:
    model = _model_setup_to_model(setup.model) if setup.model else None
    return JudgeSetupV1(name=setup.name, model=model, members=setup.members, arbiter=setup.arbiter)


def _setup_from_model(setup: JudgeSetupV1) -> JudgeSetup:
    model = _model_setup_from_model(setup.model) if setup.model else None
    return JudgeSetup(name=setup.name, model=model, members=setup.members, arbiter=setup.arbiter)


def _example_to_model(example: WorkedExample) -> ExampleV1:
    return ExampleV1(
        response=example.response,
        criterion=example.criterion,
        wording=example.wording,
        passage=example.passage,
        source=example.source,
        reason=example.reason,
    )


def _example_from_model(example: ExampleV1) -> WorkedExample:
    return WorkedExample(
        response=example.response,
        criterion=example.criterion,
        wording=example.wording,
        passage=example.passage,
        source=example.source,
        reason=example.reason,
    )


def texts_to_model(texts: PageTexts, borrowed_fonts: tuple[BorrowedFont, ...]) -> PagesV1:
    return PagesV1(
        written_at=texts.written_at,
        client=texts.client,
        recommendation=texts.recommendation,
        has_logo=texts.has_logo,
        titles=dict(texts.titles),
        wordings={int(criterion): wording for criterion, wording in texts.wordings.items()},
        shared_wordings=dict(texts.shared_wordings),
        setups=tuple(map(_setup_to_model, texts.setups)),
        examples=tuple(map(_example_to_model, texts.examples)),
        lead_chose_examples=texts.lead_chose_examples,
        throw_away=texts.throw_away,
        is_stamped=texts.is_stamped,
        borrowed_fonts=tuple(
            BorrowedFontV1(units_per_em=font.units_per_em, sizes=dict(font.sizes)) for font in borrowed_fonts
        ),
    )


def texts_from_model(pages: PagesV1) -> PageTexts:
    return PageTexts(
        written_at=pages.written_at,
        client=pages.client,
        recommendation=pages.recommendation,
        has_logo=pages.has_logo,
        titles=pages.titles,
        wordings={CriterionId(criterion): wording for criterion, wording in pages.wordings.items()},
        shared_wordings=pages.shared_wordings,
        setups=tuple(map(_setup_from_model, pages.setups)),
        examples=tuple(map(_example_from_model, pages.examples)),
        lead_chose_examples=pages.lead_chose_examples,
        throw_away=pages.throw_away,
        is_stamped=pages.is_stamped,
    )


def fonts_from_model(pages: PagesV1) -> tuple[BorrowedFont, ...]:
    return tuple(
        BorrowedFont(font.units_per_em, {character: GlyphSize(*size) for character, size in font.sizes.items()})
        for font in pages.borrowed_fonts
    )
