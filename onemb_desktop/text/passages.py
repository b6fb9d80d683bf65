"""Finding the passages of a text that speak of the same things as a criterion."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from onemb_desktop.text.quotes import Span
from onemb_desktop.text.ranking import TextRanker, rarity
from onemb_desktop.text.search_terms import Amount, chinese_pairs, find_amounts, normalise, word_stems
from onemb_desktop.text.sections import Heading, markdown_headings, split_into_passages

# What each kind of likeness counts for. They were fitted to model-labelled passages; see docs/measurements.md.
_OWN_WORDS = 0.3
_WORDS_WITH_HEADINGS = 0.5
_EQUAL_FIGURE = 0.8
_NEAR_FIGURE = 0.6
_ANY_FIGURE = 0.5
_ONLY_LEADS_IN = -1.5

_LETTERS_IN_A_ROOT = 4
"""Words that begin alike, as "deduct" and "deductible" do, count as akin."""


def _words(text: str) -> list[str]:
    plain = normalise(text)
    return [*word_stems(plain), *chinese_pairs(plain)]


def _roots(words: list[str]) -> list[str]:
    return [word[:_LETTERS_IN_A_ROOT] for word in words]


class Passages:
    """A text, split into passages that can be ranked against a criterion."""

    def __init__(self, text: str, headings: Sequence[Heading] | None = None) -> None:
        """Index a text as it is shown, with its headings; or, with None for those, a text in Markdown."""
        self._passages = split_into_passages(text, markdown_headings(text) if headings is None else headings)
        self.spans = [passage.span for passage in self._passages]
        own_words = [_words(text[start:end]) for start, end in self.spans]
        context_words = {context: _words(context) for context in {passage.context for passage in self._passages}}
        with_headings = []
        for passage, words in zip(self._passages, own_words, strict=True):
            with_headings.append(words + context_words[passage.context])
        self._by_own_words = TextRanker(map(_roots, own_words))
        self._by_words_with_headings = TextRanker(with_headings)
        self._amounts: dict[int, list[Amount]] = defaultdict(list)
        for amount in find_amounts(text):
            if (index := self.index_at(amount.start)) is not None:
                self._amounts[index].append(amount)

    def amounts(self) -> list[Amount]:
        return [amount for amounts in self._amounts.values() for amount in amounts]

    def index_at(self, offset: int) -> int | None:
        """Return which passage holds this offset. None does in a turn that is not the model's."""
        index = bisect_right(self._passages, offset, key=lambda passage: passage.start) - 1
        return index if index >= 0 and offset < self._passages[index].end else None

    def best(self, criterion: str, count: int = 3) -> list[Span]:
        """Return the best passages, in order. Each shares a word with the criterion, or has a figure near its own."""
        words = _words(criterion)
        wanted_amounts = find_amounts(criterion)
        asks_for_figure = any(amount.is_distinctive for amount in wanted_amounts)
        own = self._by_own_words.scores(_roots(words))
        with_headings = self._by_words_with_headings.scores(words)
        of_figures = self._figure_scores(wanted_amounts)

        def score(index: int) -> float:
            passage = self._passages[index]
            total = _OWN_WORDS * own.get(index, 0) + _WORDS_WITH_HEADINGS * with_headings.get(index, 0)
            total += of_figures.get(index, 0)
            if asks_for_figure and any(amount.is_distinctive for amount in self._amounts.get(index, ())):
                total += _ANY_FIGURE
            if passage.only_leads_in:
                total += _ONLY_LEADS_IN
            return total

        ranked = sorted(with_headings.keys() | of_figures.keys(), key=lambda index: (-score(index), index))
        return [self.spans[index] for index in ranked[:count]]

    def _figure_scores(self, wanted_amounts: list[Amount]) -> dict[int, float]:
        """Score the passages that have the criterion's figures. A near one counts too: it may be the wrong answer."""
        scores: dict[int, float] = defaultdict(float)
        for wanted in {amount.value: amount for amount in wanted_amounts}.values():
            likeness = {}
            for index, amounts in self._amounts.items():
                if best := max(_likeness(wanted, amount) for amount in amounts):
                    likeness[index] = best
            closest = max(likeness.values(), default=0)
            as_alike = sum(2 * value >= closest for value in likeness.values())
            for index, value in likeness.items():
                scores[index] += value * rarity(as_alike, len(self._passages))
        return scores


def _likeness(wanted: Amount, found: Amount) -> float:
    if wanted.equals(found):
        return _EQUAL_FIGURE
    if wanted.is_distinctive and found.is_distinctive:
        return _NEAR_FIGURE * wanted.nearness(found)
    return 0
