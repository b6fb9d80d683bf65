"""Finding the passages of a text that speak of the same things as a criterion."""

import math
import re
from collections import Counter, defaultdict
from itertools import pairwise

from onemb_desktop.text.quotes import Span
from onemb_desktop.text.search_terms import chinese_pairs, normalise, number_terms, word_stems

_LINE = re.compile(r"\S[^\n]*")
_SENTENCE_END = re.compile(r"(?<=[a-z)%\d]{2}[.!?])\s+(?=[A-Z])|(?<=[。！？])")
_PASSAGE_LENGTH = 160
"""A line of more characters than this is cut into passages of at least as many bytes, but for the last."""
_SHORTEST_LAST_PASSAGE = 30
_LONGEST_HEADING_BYTES = 60
_LONGEST_RUN_OF_HEADINGS = 120

_BM25_K1 = 0.8
_BM25_B = 0.3
_STEM_PAIR_WEIGHT = 0.5
_PREVIOUS_PASSAGE_WEIGHT = 0.2
_NEXT_PASSAGE_WEIGHT = 0.1


def terms(text: str) -> list[str]:
    """Return all of a text's terms. A term with a space in it is a pair of neighbouring stems."""
    text = normalise(text)
    stems = word_stems(text)
    stem_pairs = [f"{first} {second}" for first, second in pairwise(stems)]
    return [*number_terms(text), *chinese_pairs(text), *stems, *stem_pairs]


class TextRanker:
    """Ranks pieces of text, such as passages or files, by BM25."""

    def __init__(self, pieces: list[str]) -> None:
        self._counts_by_term: dict[str, dict[int, int]] = defaultdict(dict)
        """For each term, how often it occurs in each piece that has it."""
        self._lengths: list[int] = []
        for index, piece in enumerate(pieces):
            counts = Counter(terms(piece))
            self._lengths.append(counts.total())
            for term, count in counts.items():
                self._counts_by_term[term][index] = count

    def scores(self, query: str) -> dict[int, float]:
        """Return, by its index, the score of each piece that shares a term with the query."""
        piece_count = len(self._lengths)
        mean_length = sum(self._lengths) / max(piece_count, 1) or 1
        scores: dict[int, float] = defaultdict(float)
        for term in dict.fromkeys(terms(query)):
            counts = self._counts_by_term.get(term, {})
            rarity = math.log(1 + (piece_count - len(counts) + 0.5) / (len(counts) + 0.5))
            if " " in term:
                rarity *= _STEM_PAIR_WEIGHT
            for index, count in counts.items():
                length_factor = 1 - _BM25_B + _BM25_B * self._lengths[index] / mean_length
                scores[index] += rarity * count * (_BM25_K1 + 1) / (count + _BM25_K1 * length_factor)
        return dict(scores)


class Passages:
    """A text, split into passages that can be ranked against a criterion."""

    def __init__(self, text: str) -> None:
        self._spans = _split_into_passages(text)
        self._ranker = TextRanker([text[start:end] for start, end in self._spans])

    def best(self, criterion: str, count: int = 3) -> list[Span]:
        """Return the best passages, in order. Each gains a little from matching neighbours, such as its heading."""
        scores = self._ranker.scores(criterion)

        def score_with_neighbours(index: int) -> float:
            from_previous = _PREVIOUS_PASSAGE_WEIGHT * scores.get(index - 1, 0)
            from_next = _NEXT_PASSAGE_WEIGHT * scores.get(index + 1, 0)
            return scores[index] + from_previous + from_next

        ranked = sorted(scores, key=lambda index: (-score_with_neighbours(index), index))
        return [self._spans[index] for index in ranked[:count]]


def _split_into_passages(text: str) -> list[Span]:
    """Split a text into lines, and long lines between sentences. A heading or lead-in goes with what follows it."""
    passages: list[Span] = []
    follows_heading = False
    for line in _LINE.finditer(text):
        pieces = _cut_between_sentences(text, line.start(), line.end())
        if follows_heading and not _is_table_row(line[0]):
            heading_start, _ = passages.pop()
            _, first_end = pieces[0]
            pieces[0] = (heading_start, first_end)
        passages += pieces
        last_start, last_end = passages[-1]
        follows_heading = _is_heading(line[0]) and last_end - last_start <= _LONGEST_RUN_OF_HEADINGS
    return passages


def _cut_between_sentences(text: str, start: int, end: int) -> list[Span]:
    if end - start <= _PASSAGE_LENGTH:
        return [(start, end)]
    pieces = []
    for gap in _SENTENCE_END.finditer(text, start, end):
        long_enough = len(text[start : gap.start()].encode()) >= _PASSAGE_LENGTH
        if long_enough and end - gap.end() >= _SHORTEST_LAST_PASSAGE:
            pieces.append((start, gap.start()))
            start = gap.end()
    return [*pieces, (start, end)]


def _is_table_row(line: str) -> bool:
    return "\t" in line


def _is_heading(line: str) -> bool:
    ends_sentence = line.rstrip()[-1] in ".!?。！？"
    return len(line.encode()) <= _LONGEST_HEADING_BYTES and not _is_table_row(line) and not ends_sentence
