"""The terms by which texts are matched: numbers, pairs of Chinese characters, and word stems.

Negations are not terms, so a passage that contradicts a criterion matches like one that meets it.
"""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from onemb_desktop.text.chinese_numerals import read_chinese_numeral

_STOP_WORDS = frozenset(
    """a an the and or but if then than that this these those of to in on at by for from with without as is are was were
    be been being it its they their them there which who what when where how why not no nor never do does did can could
    should would must may might will shall has have had such any all each both either also into about over under e g i
    eg ie etc least more most other one s t you your we our response answer model reply state states stating mention
    mentions explain explains identify identifies note notes include includes including provide provides discuss
    discusses describe describes correctly clearly explicitly specifically fail fails failure example like""".split()  # noqa: SIM905
)
_CHINESE_STOP_WORD = re.compile(
    "回答|模型|指出|提到|提及|说明|明确|准确|正确|是否|需要|应当|必须|没有|例如|[的了未不是]"
)
_LATEX_MARKUP = re.compile(r"\\(?=[%$])|\\[a-z]+(?=\{)|\{(?=,)|(?<=,)\}")
"""What LaTeX puts in and around a number: the backslash before % or $, a command, and the braces in 1{,}000."""
_CHINESE_RUN = re.compile(r"[\u3400-\u9fff]+")
_WORD = re.compile(r"[^\W\d_\u3400-\u9fff]+\d*")
_WORD_ENDING = re.compile(
    r"(?:i[sz]ations?|ations?|ments?|ingly|ings?|ities|ity|ions?|i[sz]e[sd]?|ate[sd]?|ie[sd]|ed|ly|es|e|y|(?<!s)s)$"
)
_SHORTEST_STEM = 3
_LONGEST_STEM = 7

_SCALES = {
    "k": 1e3, "thousand": 1e3, "千": 1e3, "万": 1e4, "m": 1e6, "mm": 1e6, "mn": 1e6, "million": 1e6, "百万": 1e6,
    "千万": 1e7, "亿": 1e8, "b": 1e9, "bn": 1e9, "billion": 1e9, "trillion": 1e12, "万亿": 1e12,
    "%": 0.01, "percent": 0.01, "per cent": 0.01, "bp": 1e-4, "bps": 1e-4, "basis points": 1e-4,
}  # fmt: skip
_ONES = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9}
_TEENS = {
    "ten": 10, "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15, "sixteen": 16,
    "seventeen": 17, "eighteen": 18, "nineteen": 19,
}  # fmt: skip
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
_NUMBER_WORDS = {"zero": 0} | _ONES | _TEENS | _TENS
_NUMBER = re.compile(
    r"(?P<chinese_percent>百分之)?"
    r"(?:(?<![a-z\d.])(?P<digits>\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{1,15}(?:\.\d+)?|\.\d+)"
    rf"|\b(?P<words>(?:{'|'.join(_TENS)})[- ](?:{'|'.join(_ONES)})|{'|'.join(_NUMBER_WORDS)})\b"
    r"|(?P<chinese>[一二两三四五六七八九十][零〇一二两三四五六七八九十百千]{0,12}))"
    rf"(?: ?(?P<scale>{'|'.join(sorted(_SCALES, key=len, reverse=True))})(?![a-z]))?"
)
_SINGLE_DIGITS = range(10)
_YEARS = range(1900, 2100)
_LEAST_OF_TWO_DIGITS = 10
_MOST_DECIMALS = 15
_MINUS_AND_CURRENCY = re.compile(r"(?P<minus>(?<![^\s(=:~≈*])[-−])?(?P<currency>[$£€¥])?\Z")
_LONGEST_PREFIX = 2
_WIDEST_MISS = 0.15
_PLAIN_FORMS = str.maketrans(
    ascii_uppercase + "０１２３４５６７８９％．￥\xa0\u202f", ascii_lowercase + "0123456789%.¥  "
)


def normalise(text: str) -> str:
    """Return the text in lower case, with full-width forms made plain and LaTeX's markup taken out."""
    return _LATEX_MARKUP.sub("", unicodedata.normalize("NFKC", text).casefold())


def number_terms(text: str) -> Iterator[str]:
    """Yield each number exactly, roughly and unscaled, so that $1.2m meets 1,200,000, 1.21 million and 1.20."""
    for match in _NUMBER.finditer(text):
        unscaled = _unscaled_value(match)
        value = unscaled * _scale_of(match)
        if value == 1 and not match["digits"]:  # “one” and 一 are seldom figures
            continue
        yield f"#{value:.6g}"
        if value != unscaled:
            yield f"#{unscaled:.6g}"
        if value not in _SINGLE_DIGITS and value not in _YEARS:
            yield f"~{value:.2g}"


def _unscaled_value(match: re.Match[str]) -> float:
    if match["digits"]:
        return float(match["digits"].replace(",", ""))
    if match["words"]:
        return sum(_NUMBER_WORDS[word] for word in re.split("[- ]", match["words"]))
    return read_chinese_numeral(match["chinese"])


class Amount(NamedTuple):
    """A number with its scale, and where it is written."""

    start: int
    end: int
    value: float
    scale: float
    """What its unit multiplies by, such as a million, or a hundredth for a percentage."""
    step: float
    """The worth of its last digit."""
    in_digits: bool
    currency: str = ""
    """The sign that stands before it, if one does."""
    is_negative: bool = False

    @property
    def is_distinctive(self) -> bool:
        """Whether it is likely to be a result, and not a small count or a year."""
        return self.in_digits and (self.scale != 1 or not self._is_count_or_year)

    @property
    def _is_count_or_year(self) -> bool:
        return self.value.is_integer() and (int(self.value) in _SINGLE_DIGITS or int(self.value) in _YEARS)

    def equals(self, other: "Amount") -> bool:
        """Say whether two are one amount. In different units, one may be the other rounded to two digits or more."""
        currencies = {self.currency, other.currency} - {""}
        if self.is_negative != other.is_negative or len(currencies) > 1:
            return False
        if math.isclose(self.value, other.value):
            return True
        finer, coarser = sorted((self, other), key=lambda amount: amount.step)
        has_two_digits = round(coarser.value / coarser.step) >= _LEAST_OF_TWO_DIGITS
        return self.scale != other.scale and has_two_digits and abs(finer.value - coarser.value) <= coarser.step / 2

    def nearness(self, other: "Amount") -> float:
        """Return 1 for an equal amount, falling to 0 for one that is too far off to be an attempt at it."""
        if (self.scale < 1) != (other.scale < 1) or not (self.value and other.value):
            return 0
        return max(1 - abs(math.log(self.value / other.value)) / _WIDEST_MISS, 0)


def find_amounts(text: str) -> list[Amount]:
    """Find the numbers in a text as it is written, LaTeX and full-width digits included."""
    plain = text.translate(_PLAIN_FORMS)
    offsets: Sequence[int] = range(len(text))
    if markup := {offset for match in _LATEX_MARKUP.finditer(plain) for offset in range(*match.span())}:
        offsets = [offset for offset in offsets if offset not in markup]
        plain = _LATEX_MARKUP.sub("", plain)
    amounts = []
    for match in _NUMBER.finditer(plain):
        scale = _scale_of(match)
        value = float(_unscaled_value(match) * scale)
        if value == 1 and not match["digits"]:  # “one” and 一 are seldom figures
            continue
        decimals = len((match["digits"] or "").partition(".")[2][:_MOST_DECIMALS])
        prefix = _MINUS_AND_CURRENCY.search(plain, max(match.start() - _LONGEST_PREFIX, 0), match.start())
        assert prefix
        start = offsets[prefix.start()]
        end = offsets[match.end() - 1] + 1
        amounts.append(
            Amount(
                start,
                end,
                value,
                scale,
                step=scale / 10**decimals,
                in_digits=bool(match["digits"]),
                currency=prefix["currency"] or "",
                is_negative=bool(prefix["minus"]),
            )
        )
    return amounts


def _scale_of(match: re.Match[str]) -> float:
    return _SCALES["%"] if match["chinese_percent"] else _SCALES.get(match["scale"], 1)


def chinese_phrases(text: str) -> Iterator[str]:
    """Yield each run of Chinese characters that lies between stop words."""
    for run in _CHINESE_RUN.findall(text):
        yield from _CHINESE_STOP_WORD.split(run)


def chinese_pairs(text: str) -> Iterator[str]:
    """Yield each pair of neighbouring Chinese characters, since Chinese has no spaces to show its words."""
    for phrase in chinese_phrases(text):
        for first, second in pairwise(phrase):
            yield first + second


class Word(NamedTuple):
    start: int
    end: int
    stem: str


def find_words(text: str) -> list[Word]:
    """Find the words that `word_stems` would give, in a text as it is written."""
    words = []
    for match in _WORD.finditer(text):
        word = match[0].casefold()
        if word not in _STOP_WORDS and word not in _NUMBER_WORDS:
            words.append(Word(match.start(), match.end(), _stem(word)))
    return words


def word_stems(text: str) -> list[str]:
    """Return the stem of each word that is not Chinese, a stop word or a number."""
    words = _WORD.findall(text)
    return [_stem(word) for word in words if word not in _STOP_WORDS and word not in _NUMBER_WORDS]


@lru_cache(maxsize=1 << 15)
def _stem(word: str) -> str:
    stem = _WORD_ENDING.sub("", word)
    if len(stem) < _SHORTEST_STEM:
        stem = word
    return stem[:_LONGEST_STEM]
