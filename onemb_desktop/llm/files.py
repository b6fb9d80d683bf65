"""Which of a response's or a task's files a model is sent, and the record of what it is not."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from onemb_desktop.documents.excerpts import Excerpt, excerpts_of, has_words, join_excerpts, pictures_of
from onemb_desktop.documents.model import Kind, Picture
from onemb_desktop.documents.reading import shared_reader
from onemb_desktop.domain.documents import Gap, GapKind, Omission
from onemb_desktop.llm.prompts import PromptPicture, join_paragraphs, likely_tokens
from onemb_desktop.text.ranking import TextRanker, terms

_TOKENS_AROUND_AN_EXCERPT = 12
_NOT_SENT = {
    GapKind.DAMAGED: "its content, as the file is damaged and cannot be opened",
    GapKind.ENCRYPTED: "its content, as the file needs a password",
    GapKind.TOO_LARGE: "its content, as the file is too large to read",
    GapKind.UNKNOWN: "its content, as files of this kind cannot be read",
    GapKind.MISSING: "its content, as the file is missing",
    GapKind.CUT_SHORT: "its later pages, frames or cells",
    GapKind.NO_ROOM_FOR_PICTURE: "pictures or pages ({n}) for which there is no room",
    GapKind.CHART: "the drawing of its charts ({n})",
    GapKind.DIAGRAM: "the drawing of its diagrams ({n})",
    GapKind.EQUATION: "the layout of its equations ({n})",
    GapKind.OBJECT: "embedded files, videos or sounds ({n})",
    GapKind.BAD_PICTURE: "pictures that cannot be read ({n})",
    GapKind.OFF_PAGE: "text that runs beyond the edge of its pages ({n})",
    GapKind.UNCALCULATED: "the values of formulas that the file saved none for ({n})",
    GapKind.PICTURE: "pictures ({n})",
    GapKind.SCANNED_PAGE: "pages that are only pictures ({n})",
    GapKind.PAGE_WITH_PICTURES: "the pictures on some pages ({n})",
    GapKind.NO_ROOM: "parts ({n}) for which there is no room; those that best match the criteria follow",
}
"""What a model is told that it lacks. These words are a part of its prompt, so they are never translated."""


class Visual(NamedTuple):
    """Something that only a model which sees pictures can be sent."""

    kind: GapKind
    title: str
    picture: Picture | None = None
    page: int = 0
    """Where there is no picture yet: the page of a PDF to draw."""


class ReadFile:
    """One file, read for a model."""

    def __init__(self, path: str, data: bytes, *, of_task: bool = False, calculate: bool = True) -> None:
        """Read a file. A forecast does without `calculate`, which takes seconds for each workbook."""
        self.path = path
        self.of_task = of_task
        self.document = shared_reader.read_calculated(path, data) if calculate else shared_reader.read(path, data)
        self.has_words = has_words(self.document)
        self.is_plain = self.document.kind is Kind.TEXT or bool(self.document.text)
        self.excerpts = [] if self.document.kind is Kind.PICTURE else excerpts_of(self.document)
        self.text = join_excerpts(self.excerpts)
        self._data = data
        self._drawn_pages: dict[int, Picture | None] = {}

    @cached_property
    def visuals(self) -> list[Visual]:
        visuals = [
            Visual(GapKind.PICTURE, f"Picture {number}", picture)
            for number, picture in enumerate(pictures_of(self.document), 1)
        ]
        for index, page in enumerate(self.document.pages):
            if page.has_pictures:
                kind = GapKind.SCANNED_PAGE if page.is_scan else GapKind.PAGE_WITH_PICTURES
                visuals.append(Visual(kind, f"Page {index + 1}", page=index))
        return visuals

    def picture_of(self, visual: Visual) -> PromptPicture | None:
        if visual.picture is None and visual.page not in self._drawn_pages:
            page = self.document.pages[visual.page]
            drawn = shared_reader.picture_of_page(self._data, visual.page, page.width / page.height)
            self._drawn_pages[visual.page] = drawn
        picture = visual.picture or self._drawn_pages[visual.page]
        whose = "the task's attachment" if self.of_task else "the response's file"
        return PromptPicture(f"{visual.title} of {whose} {self.path}:", picture) if picture else None

    def place_of(self, words: str) -> str:
        return next(filter(None, (excerpt.place_of(words) for excerpt in self.excerpts)), "")


class SentFile(NamedTuple):
    """A file, with those of its excerpts and visuals that are sent."""

    file: ReadFile
    excerpts: tuple[Excerpt, ...]
    visuals: tuple[Visual, ...] = ()
    sees_pictures: bool = False

    @classmethod
    def text_of(cls, file: ReadFile) -> "SentFile":
        return cls(file, tuple(file.excerpts))

    @property
    def gives_anything(self) -> bool:
        return bool(self.visuals) or (self.file.has_words and bool(self.excerpts))

    def gaps(self) -> list[Gap]:
        unsent = [visual for visual in self.file.visuals if visual not in self.visuals]
        counts = Counter(GapKind.NO_ROOM_FOR_PICTURE if self.sees_pictures else visual.kind for visual in unsent)
        counts[GapKind.NO_ROOM] = len(self.file.excerpts) - len(self.excerpts)
        return [*self.file.document.gaps, *(Gap(kind, number) for kind, number in counts.items() if number)]

    def omissions(self) -> list[Omission]:
        return [Omission(self.file.path, gap, self.file.of_task) for gap in self.gaps()]

    def written(self) -> str:
        """Write the file out for a prompt: its name, what is not sent of it, and its text."""
        lines = [f"=== {'Attachment' if self.file.of_task else 'File'}: {self.file.path} ==="]
        if gaps := self.gaps():
            lines.append(f"[Not sent: {'; '.join(_NOT_SENT[gap.kind].format(n=gap.number) for gap in gaps)}.]")
        if self.file.document.calculated:
            lines.append("[The file saved no values for its formulas. LibreOffice calculated those below.]")
        is_whole = len(self.excerpts) == len(self.file.excerpts)
        lines.append(self.file.text if is_whole else "\n[…]\n".join(join_excerpts([one]) for one in self.excerpts))
        return "\n".join(lines)


def write_files(files: Iterable[SentFile]) -> str:
    return join_paragraphs(*(file.written() for file in files))


def tokens_of(excerpts: Iterable[Excerpt]) -> int:
    return sum(likely_tokens(excerpt.text) + _TOKENS_AROUND_AN_EXCERPT for excerpt in excerpts)


class ExcerptChooser:
    """Chooses, from some files that do not fit whole, the parts that best match a criterion."""

    def __init__(self, files: Sequence[ReadFile]) -> None:
        self._files = files
        self._excerpts = [(file, excerpt) for file in files for excerpt in file.excerpts]
        self._tokens = [tokens_of([excerpt]) for _, excerpt in self._excerpts]
        self.tokens = sum(self._tokens)

    @cached_property
    def _ranker(self) -> TextRanker:
        return TextRanker(terms(f"{file.path} {excerpt.title} {excerpt.text}") for file, excerpt in self._excerpts)

    def _by_turns(self, criteria: Sequence[str]) -> Iterator[int]:
        """Yield each criterion's best excerpt, then each one's second best, and so on."""
        rankings = []
        for criterion in criteria:
            scores = self._ranker.scores(terms(criterion))
            rankings.append([*sorted(scores, key=scores.__getitem__, reverse=True), *range(len(self._excerpts))])
        for turn in zip_longest(*rankings):
            yield from (index for index in turn if index is not None)

    def best(self, criteria: Sequence[str], room: int) -> dict[ReadFile, tuple[Excerpt, ...]]:
        """Return each file's excerpts that go into this many tokens, in their own order."""
        chosen = set()
        for index in dict.fromkeys(self._by_turns(criteria)):
            if self._tokens[index] <= room:
                chosen.add(index)
                room -= self._tokens[index]
        kept: dict[ReadFile, list[Excerpt]] = {file: [] for file in self._files}
        for index in sorted(chosen):
            file, excerpt = self._excerpts[index]
            kept[file].append(excerpt)
        return {file: tuple(excerpts) for file, excerpts in kept.items()}
