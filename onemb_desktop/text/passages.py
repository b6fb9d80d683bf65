"""Finding the passages of a text that speak of the same things as a criterion.

The ranking is BM25 over word stems, numbers and pairs of Chinese characters. Negations are not terms, so a passage
that contradicts the criterion ranks like one that meets it.
"""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from onemb_desktop.text.quotes import Span

_STOP = frozenset(
    """a an the and or but if then than that this these those of to in on at by for from with without as is are was were
    be been being it its they their them there which who what when where how why not no nor never do does did can could
    should would must may might will shall has have had such any all each both either also into about over under e g i
    eg ie etc least more most other one s t you your we our response answer model reply state states stating mention
    mentions explain explains identify identifies note notes include includes including provide provides discuss
    discusses describe describes correctly clearly explicitly specifically fail fails failure example like""".split()  # noqa: SIM905
)
_CHINESE_STOP = re.compile("回答|模型|指出|提到|提及|说明|明确|准确|正确|是否|需要|应当|必须|没有|例如|[的了未不是]")
_SCALES = {
    "k": 1e3, "thousand": 1e3, "千": 1e3, "万": 1e4, "m": 1e6, "mm": 1e6, "mn": 1e6, "million": 1e6, "百万": 1e6,
    "千万": 1e7, "亿": 1e8, "b": 1e9, "bn": 1e9, "billion": 1e9, "trillion": 1e12, "万亿": 1e12,
    "%": 0.01, "percent": 0.01, "per cent": 0.01, "bp": 1e-4, "bps": 1e-4, "basis points": 1e-4,
}  # fmt: skip
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 20 + 10 * n for n, word in enumerate(_TENS.split())
}
_DIGITS = {character: n for n, character in enumerate("零一二三四五六七八九")} | {"两": 2, "〇": 0}
_UNITS = {"十": 10, "百": 100, "千": 1000}
_NUMBER = re.compile(
    r"(?P<share>百分之)?(?:(?<![a-z\d.])(?P<digits>\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{1,15}(?:\.\d+)?|\.\d+)"
    rf"|\b(?P<words>(?:{'|'.join(_TENS.split())})[- ](?:{'|'.join(_SMALL.split()[1:10])})|{'|'.join(_WORDS)})\b"
    r"|(?P<chinese>[一二两三四五六七八九十][零〇一二两三四五六七八九十百千]{0,12}))"
    rf"(?: ?(?P<scale>{'|'.join(sorted(_SCALES, key=len, reverse=True))})(?![a-z]))?"
)
_TOKEN = re.compile(r"[\u3400-\u9fff]+|[^\W\d_\u3400-\u9fff]+\d*")
_SENTENCE_END = re.compile(r"(?<=[a-z)%\d]{2}[.!?])\s+(?=[A-Z])|(?<=[。！？])")
_ENDINGS = re.compile(
    r"(?:i[sz]ations?|ations?|ments?|ingly|ings?|ities|ity|ions?|i[sz]e[sd]?|ate[sd]?|ie[sd]|ed|ly|es|e|y|(?<!s)s)$"
)
_LONG, _SHORT = 320, 60


@lru_cache(maxsize=1 << 15)
def _stem(word: str) -> str:
    stem = _ENDINGS.sub("", word)
    return (stem if len(stem) > 2 else word)[:7]


def chinese_number(text: str) -> float:
    if not any(character in _UNITS for character in text):
        return float("".join(str(_DIGITS[character]) for character in text))
    total = digit = 0
    for character in text:
        if character in _UNITS:
            total, digit = total + (digit or 1) * _UNITS[character], 0
        else:
            digit = _DIGITS[character]
    return total + digit


def _numbers(text: str) -> Iterator[str]:
    """Each number exactly, roughly, and as its bare digits, so that $1.2m meets 1,200,000, 1.21 million and 1.20."""
    for found in _NUMBER.finditer(text):
        if found["digits"]:
            bare = float(found["digits"].replace(",", ""))
        elif found["words"]:
            bare = sum(_WORDS[word] for word in re.split("[- ]", found["words"]))
        else:
            bare = chinese_number(found["chinese"])
        value = bare * (0.01 if found["share"] else _SCALES.get(found["scale"], 1))
        if value == 1 and not found["digits"]:
            continue
        yield f"#{value:.6g}"
        if value != bare:
            yield f"#{bare:.6g}"
        if value not in range(10) and value not in range(1900, 2100):
            yield f"~{value:.2g}"


def terms(text: str) -> list[str]:
    text = re.sub(r"\\(?=[%$])|\\[a-z]+(?=\{)|\{(?=,)|(?<=,)\}", "", unicodedata.normalize("NFKC", text).casefold())
    found, stems = list(_numbers(text)), []
    for token in _TOKEN.findall(text):
        if "\u3400" <= token[0] <= "\u9fff":
            found += [a + b for run in _CHINESE_STOP.split(token) for a, b in pairwise(run)]
        elif token not in _STOP and token not in _WORDS:
            stems.append(_stem(token))
    return found + stems + [f"{a} {b}" for a, b in pairwise(stems)]


def split(text: str) -> list[Span]:
    """Lines, with long ones cut between sentences. A heading or lead-in goes with what follows it."""
    spans: list[Span] = []
    heading = None
    for line in re.finditer(r"\S[^\n]*", text):
        start, end = line.span()
        first = len(spans)
        for stop in _SENTENCE_END.finditer(text, start, end) if end - start > _LONG / 2 else ():
            if len(text[start : stop.start()].encode()) >= _LONG / 2 and end - stop.end() >= _SHORT / 2:
                spans.append((start, stop.start()))
                start = stop.end()
        spans.append((start, end))
        if heading and "\t" not in line[0]:
            spans[first - 1 : first + 1] = [(heading[0], spans[first][1])]
        short = len(line[0].encode()) <= _SHORT and "\t" not in line[0] and line[0].rstrip()[-1] not in ".!?。！？"
        heading = spans[-1] if short and end - spans[-1][0] <= 2 * _SHORT else None
    return spans


class TextRanker:
    """Ranks pieces of text, such as passages or files."""

    def __init__(self, pieces: list[str]) -> None:
        self._postings: dict[str, list[tuple[int, int]]] = defaultdict(list)
        self._lengths = []
        for index, piece in enumerate(pieces):
            counts = Counter(terms(piece))
            self._lengths.append(counts.total())
            for term, count in counts.items():
                self._postings[term].append((index, count))

    def scores(self, query: str) -> dict[int, float]:
        total = len(self._lengths)
        usual = sum(self._lengths) / max(total, 1) or 1
        found: dict[int, float] = defaultdict(float)
        for term in dict.fromkeys(terms(query)):
            postings = self._postings.get(term, ())
            rarity = math.log(1 + (total - len(postings) + 0.5) / (len(postings) + 0.5)) * (0.5 if " " in term else 1)
            for index, count in postings:
                found[index] += rarity * count * 1.8 / (count + 0.8 * (0.7 + 0.3 * self._lengths[index] / usual))
        return dict(found)


class Passages:
    def __init__(self, text: str) -> None:
        self._spans = split(text)
        self._matcher = TextRanker([text[start:end] for start, end in self._spans])

    def best(self, criterion: str, count: int = 3) -> list[Span]:
        """The best first. A passage gains a little from matching neighbours, such as its heading."""
        own = self._matcher.scores(criterion)
        ranked = sorted(own, key=lambda n: (-(own[n] + 0.2 * own.get(n - 1, 0) + 0.1 * own.get(n + 1, 0)), n))
        return [self._spans[index] for index in ranked[:count]]
