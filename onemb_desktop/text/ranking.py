"""Ranking pieces of text against a query, by BM25."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from onemb_desktop.text.search_terms import chinese_pairs, normalise, number_terms, word_stems

_BM25_K1 = 0.8
_BM25_B = 0.3
_STEM_PAIR_WEIGHT = 0.5


def terms(text: str) -> list[str]:
    """Return all of a text's terms. A term with a space in it is a pair of neighbouring stems."""
    text = normalise(text)
    stems = word_stems(text)
    stem_pairs = [f"{first} {second}" for first, second in pairwise(stems)]
    return [*number_terms(text), *chinese_pairs(text), *stems, *stem_pairs]


def rarity(pieces_with_it: int, all_pieces: int) -> float:
    return math.log(1 + (all_pieces - pieces_with_it + 0.5) / (pieces_with_it + 0.5))


class TextRanker:
    """Ranks pieces of text, such as passages or files, each given as its terms."""

    def __init__(self, pieces: Iterable[list[str]]) -> None:
        self._counts_by_term: dict[str, dict[int, int]] = defaultdict(dict)
        """For each term, how often it occurs in each piece that has it."""
        self._lengths: list[int] = []
        for index, piece in enumerate(pieces):
            self._lengths.append(len(piece))
            for term, count in Counter(piece).items():
                self._counts_by_term[term][index] = count

    def scores(self, query: list[str]) -> dict[int, float]:
        """Return, by its index, the score of each piece that shares a term with the query."""
        piece_count = len(self._lengths)
        mean_length = sum(self._lengths) / max(piece_count, 1) or 1
        scores: dict[int, float] = defaultdict(float)
        for term in dict.fromkeys(query):
            counts = self._counts_by_term.get(term, {})
            weight = rarity(len(counts), piece_count)
            if " " in term:
                weight *= _STEM_PAIR_WEIGHT
            for index, count in counts.items():
                length_factor = 1 - _BM25_B + _BM25_B * self._lengths[index] / mean_length
                scores[index] += weight * count * (_BM25_K1 + 1) / (count + _BM25_K1 * length_factor)
        return dict(scores)
