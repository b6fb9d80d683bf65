"""One response with its task, and the choice of what goes into a question about it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from onemb_desktop.documents.reading import awaits_calculation
from onemb_desktop.domain.documents import Gap, GapKind, Omission
from onemb_desktop.domain.judging.judges import JudgeConfig, Mode
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.domain.tasks.task import Criterion, Task
from onemb_desktop.llm.files import ExcerptChooser, ReadFile, SentFile, Visual
from onemb_desktop.llm.prompts import PromptPicture
from onemb_desktop.llm.templates import slots_in
from onemb_desktop.text.conversation import as_transcript
from onemb_desktop.text.ranking import TextRanker, terms

MOST_PICTURES = 20
_MOST_PICTURE_BYTES = 14 << 20
"""In one call. Encoded, they stay under the 20 MB that the stricter servers take."""
_MOST_FILES_FOR_A_LEAF = 10
_WEIGHT_OF_PARENT = 0.3
"""How much a file's match with a leaf's parent counts, beside its match with the leaf."""
_LEAST_SHARE_FOR_ATTACHMENTS = 0.2
"""Of the room, where the response alone would fill it."""


class Selection(NamedTuple):
    """What one question holds of the files."""

    files: tuple[SentFile, ...] = ()
    attachments: tuple[SentFile, ...] = ()
    pictures: tuple[PromptPicture, ...] = ()
    passed_over: tuple[Omission, ...] = ()
    """The files that are not even named."""

    def omissions(self) -> tuple[Omission, ...]:
        named = [omission for file in (*self.files, *self.attachments) for omission in file.omissions()]
        return (*named, *self.passed_over)


class Material:
    """One response with its task, ready to be asked about."""

    def __init__(
        self, task: Task, text: str, files: Sequence[ReadFile] = (), attachments: Sequence[ReadFile] = ()
    ) -> None:
        self.task = task
        self.text = as_transcript(text) if text else ""
        self.files = files
        self._attachments = attachments
        self.texts = {"": self.text} if text else {}
        """The response's own text under the empty path, and that of each file which has any."""
        self.texts |= {file.path: file.text for file in files if file.has_words}
        self._criteria_by_id = {criterion.id: criterion for criterion in task.rubric}
        self._choosers: dict[tuple[ReadFile, ...], ExcerptChooser] = {}

    def ancestor_texts(self, criterion: Criterion) -> list[str]:
        """List the texts of the criteria above this one, from the top down."""
        texts: list[str] = []
        while criterion.parent is not None:
            criterion = self._criteria_by_id[criterion.parent]
            texts.insert(0, criterion.text)
        return texts

    def placed(self, quote: Quote) -> Quote:
        """Add its page, slide or cells to a judge's quote."""
        for file in self.files:
            if file.path == quote.file and not file.is_plain:
                return replace(quote, place=file.place_of(quote.text))
        return quote

    def will_calculate(self, omission: Omission) -> bool:
        """Say whether the values that a file lacks in a forecast will be there in the run."""
        files = self._attachments if omission.of_task else self.files
        return any(file.path == omission.file and awaits_calculation(file.document) for file in files)

    def select(self, config: JudgeConfig, criterion: Criterion, picture_tokens: int | None = None) -> Selection:
        """Choose whole files and, for a judge that sees them, their pictures up to this many tokens."""
        files = self._files_for(config.mode, criterion)
        passed_over = [Omission(file.path, Gap(GapKind.NOT_CHOSEN)) for file in self.files if file not in files]
        attachments = list(self._attachments) if sends_attachments(config) else []
        if not config.reads_attachments and "prompt" in slots_in(config.template):
            passed_over += [Omission(path, Gap(GapKind.ATTACHMENT), of_task=True) for path in self.task.attachments]
        pictures = _first_pictures([*files, *attachments], picture_tokens) if config.sees_pictures else {}

        def sent(file: ReadFile) -> SentFile:
            visuals = tuple(visual for own, visual in pictures if own is file)
            return SentFile(file, tuple(file.excerpts), visuals, config.sees_pictures)

        return Selection(
            tuple(map(sent, files)), tuple(map(sent, attachments)), tuple(pictures.values()), tuple(passed_over)
        )

    def cut_to_fit(self, selection: Selection, criteria: Sequence[str], room: int) -> Selection:
        """Keep the best-matching parts of the files, within this many tokens. The response comes first."""
        own = self._chooser(selection.files)
        attached = self._chooser(selection.attachments)
        kept_for_attachments = min(attached.tokens, round(_LEAST_SHARE_FOR_ATTACHMENTS * room))
        own_room = own.tokens if own.tokens <= room else room - kept_for_attachments
        kept = own.best(criteria, own_room) | attached.best(criteria, room - own_room)
        return selection._replace(
            files=tuple(sent._replace(excerpts=kept[sent.file]) for sent in selection.files),
            attachments=tuple(sent._replace(excerpts=kept[sent.file]) for sent in selection.attachments),
        )

    def _chooser(self, sent: Sequence[SentFile]) -> ExcerptChooser:
        files = tuple(one.file for one in sent)
        if files not in self._choosers:
            self._choosers = dict(list(self._choosers.items())[-1:]) | {files: ExcerptChooser(files)}
        return self._choosers[files]

    def _files_for(self, mode: Mode, criterion: Criterion) -> list[ReadFile]:
        """Choose the files, in their own order: all or, in tree mode, those with text that match best."""
        positions = [position for position, file in enumerate(self.files) if file.is_plain or file.has_words]
        if mode is not Mode.TREE or len(positions) <= _MOST_FILES_FOR_A_LEAF:
            return list(self.files)
        ancestors = self.ancestor_texts(criterion)
        own_scores = self._file_ranker.scores(terms(criterion.text))
        parent_scores = self._file_ranker.scores(terms(ancestors[-1]) if ancestors else [])

        def score(position: int) -> float:
            return own_scores.get(position, 0) + _WEIGHT_OF_PARENT * parent_scores.get(position, 0)

        best = sorted(positions, key=score, reverse=True)[:_MOST_FILES_FOR_A_LEAF]
        matching_pictures = [position for position in own_scores if position not in positions]
        return [self.files[position] for position in sorted([*best, *matching_pictures])]

    @cached_property
    def _file_ranker(self) -> TextRanker:
        """A ranker of the files' texts, in which the words of a path count twice."""
        return TextRanker(terms(f"{file.path} {file.path} {file.text}") for file in self.files)


def sends_attachments(config: JudgeConfig) -> bool:
    return config.reads_attachments and "prompt" in slots_in(config.template)


def _first_pictures(files: Sequence[ReadFile], room: int | None) -> dict[tuple[ReadFile, Visual], PromptPicture]:
    """Take the files' pictures in order, for as long as one call can hold them."""
    pictures: dict[tuple[ReadFile, Visual], PromptPicture] = {}
    size = 0
    tokens = 0
    for file in files:
        for visual in file.visuals:
            picture = file.picture_of(visual)
            if picture is None:
                continue
            size += len(picture.picture.data)
            tokens += picture.likely_tokens
            if len(pictures) == MOST_PICTURES or size > _MOST_PICTURE_BYTES or (room is not None and tokens > room):
                return pictures
            pictures[file, visual] = picture
    return pictures
