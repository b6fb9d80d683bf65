"""A criterion's key terms and figures, and where a text has them. A count says nothing of the answer."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from onemb_desktop.text.passages import Passages
from onemb_desktop.text.quotes import Span
from onemb_desktop.text.search_terms import Amount, Word, chinese_phrases, find_amounts, find_words, word_stems
from onemb_desktop.text.sections import Heading

_MOST_TERMS = 6
_MOST_FIGURES = 3
_MOST_ABSENT_WORDS = 2
_TOO_COMMON = 12
_SHORTEST_WORD = 4
_CHINESE_LENGTHS = range(6, 1, -1)
_OPENING_VERB = re.compile(r"(?:the (?:response|answer|model) )?(?:must |should |\w+ly )*(?:\w+s)?\b", re.IGNORECASE)
_GENERAL_STEMS = frozenset(
    word_stems(
        """acknowledge address advise although approximately appropriate around assess based because before between
        calculate cite clear compare conclude consider correct define demonstrate detailed different does during even
        following further general give given highlight however important incorrect indicate instead just later list
        make mentioned name need only outline part point possible potential present rather recognise recognize recommend
        reference regarding related relevant require result roughly same says several show simple some specific specify
        suggest take their through told used user uses using versus very well whether while within"""
    )
)
_CHINESE_FILLER = re.compile(
    "给出|列出|分析|引用|认为|包括|包含|以及|至少|大约|约为|达到|超过|通过|进行|其中|能够|可能|主要|具体|相关|应该|报告"
    "|^[应需须并在为对将把其该]|[和与及或被]|[等约为]$"
)


class KeyTerm(NamedTuple):
    """A figure, or one or two words by their stems, or else some Chinese characters."""

    text: str
    amount: Amount | None = None
    stems: tuple[str, ...] = ()


class Sightings(NamedTuple):
    term: KeyTerm
    spans: list[Span]


class TextIndex:
    """All that is needed to match criteria against one text. Of a conversation it takes the model's turns."""

    def __init__(self, text: str, headings: Sequence[Heading] = ()) -> None:
        self.text = text
        self.passages = Passages(text, headings)
        words = [word for word in find_words(text) if self.passages.index_at(word.start) is not None]
        self._spans_by_stems: dict[tuple[str, ...], list[Span]] = defaultdict(list)
        for word in words:
            self._spans_by_stems[word.stem,].append((word.start, word.end))
        for first, second in _neighbours(text, words):
            self._spans_by_stems[first.stem, second.stem].append((first.start, second.end))

    def find(self, term: KeyTerm) -> list[Span]:
        if term.amount:
            return [(amount.start, amount.end) for amount in self.passages.amounts() if term.amount.equals(amount)]
        if term.stems:
            return self._spans_by_stems.get(term.stems, [])
        spans = [match.span() for match in re.finditer(re.escape(term.text), self.text)]
        return [span for span in spans if self.passages.index_at(span[0]) is not None]


def _neighbours(text: str, words: list[Word]) -> Iterator[tuple[Word, Word]]:
    for first, second in pairwise(words):
        if text[first.end : second.start] in (" ", "-"):
            yield first, second


def key_terms(criterion: str, indexes: Sequence[TextIndex]) -> list[KeyTerm]:
    """Choose a criterion's terms, the most telling first. The texts in sight show which words belong together."""
    amounts = find_amounts(criterion)
    figures = [_figure(criterion, amount) for amount in amounts if amount.in_digits and _is_worth_counting(amount)]
    words_only = criterion
    for amount in amounts:
        if amount.in_digits:
            words_only = words_only[: amount.start] + "," * (amount.end - amount.start) + words_only[amount.end :]
    words = [*_word_terms(words_only, indexes), *_chinese_terms(words_only, indexes)]
    counts = {term: max((len(index.find(term)) for index in indexes), default=0) for term in words}
    ranked = sorted(counts, key=lambda term: _how_telling(term, counts[term]), reverse=True)
    absent_beyond_a_few = [term for term in ranked if not counts[term]][_MOST_ABSENT_WORDS:]
    words = [term for term in ranked if term not in absent_beyond_a_few]
    distinct: dict[object, KeyTerm] = {}
    for term in [*figures[:_MOST_FIGURES], *words]:
        distinct.setdefault(term.stems or term.text, term)
    return list(distinct.values())[:_MOST_TERMS]


def _is_worth_counting(amount: Amount) -> bool:
    """Leave out the single digits, which any list or table has."""
    return amount.is_distinctive or amount.end - amount.start > 1


def _figure(criterion: str, amount: Amount) -> KeyTerm:
    return KeyTerm(criterion[amount.start : amount.end].replace("\\", "").replace("{,}", ","), amount)


def _how_telling(term: KeyTerm, count: int) -> tuple[bool, ...]:
    """Rank a word that is everywhere last, and an abbreviation or a pair of words first. Verbs come after nouns."""
    return (
        count < _TOO_COMMON,
        term.text.isupper() or len(term.stems) > 1,
        not term.text.endswith(("ing", "ed", "ly")),
        len(term.text.encode()) > 2 * _SHORTEST_WORD,
    )


def _word_terms(criterion: str, indexes: Sequence[TextIndex]) -> Iterator[KeyTerm]:
    opening = _OPENING_VERB.match(criterion)
    after_opening = opening.end() if opening else 0
    words = [
        word
        for word in find_words(criterion)
        if word.start >= after_opening
        and word.stem not in _GENERAL_STEMS
        and criterion[word.start - 1 : word.start] != "\\"
    ]
    paired: set[Word] = set()
    for first, second in _neighbours(criterion, words):
        pair = KeyTerm(criterion[first.start : second.end], stems=(first.stem, second.stem))
        if first not in paired and any(index.find(pair) for index in indexes):
            paired |= {first, second}
            yield pair
    paired_stems = {word.stem for word in paired}
    for word in words:
        text = criterion[word.start : word.end]
        is_abbreviation = text.isupper() and len(text) > 1
        if word.stem not in paired_stems and (len(text) >= _SHORTEST_WORD or is_abbreviation):
            yield KeyTerm(text, stems=(word.stem,))


def _chinese_terms(criterion: str, indexes: Sequence[TextIndex]) -> Iterator[KeyTerm]:
    """Take from each phrase the longest stretches that a text has too, or else the phrase itself if it is short."""
    for phrase in chinese_phrases(criterion):
        if shared := list(_shared_stretches(phrase, indexes)):
            yield from map(KeyTerm, shared)
        else:
            yield from (KeyTerm(piece) for piece in _CHINESE_FILLER.split(phrase) if len(piece) in _CHINESE_LENGTHS)


def _shared_stretches(phrase: str, indexes: Sequence[TextIndex]) -> Iterator[str]:
    start = 0
    while start < len(phrase):
        stretches = [phrase[start : start + length] for length in _CHINESE_LENGTHS if start + length <= len(phrase)]
        shared = next((stretch for stretch in stretches if any(stretch in index.text for index in indexes)), "")
        if len(_CHINESE_FILLER.sub("", shared)) > 1:
            yield shared
        start += len(shared) or 1
