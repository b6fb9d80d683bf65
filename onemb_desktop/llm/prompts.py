"""A prompt for any model, with estimates of its size."""

import re
import sys
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from onemb_desktop.documents.model import Picture
from onemb_desktop.domain.judging.judges import Model
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.text.conversation import Turn, turns

_ASCII_CHARACTERS_PER_TOKEN = 3.8
_MOST_OTHER_CHARACTERS_PER_TOKEN = 5
_IDEOGRAPH = re.compile(r"[\u4e00-\u9fff]")
_MOST_IDEOGRAPHS_PER_TOKEN = 2.5
"""The tokenisers that suit Chinese best fit under two into a token, on average."""
_PIXELS_PER_TOKEN = 750
_FEWEST_TOKENS_OF_PICTURE = 260
_MOST_TOKENS_OF_PICTURE = 8000
"""What a budget reserves for one: over twice the estimate for the largest that is sent."""
_MARGIN_FOR_ROUGHNESS = 1.15
_TOKENS_FOR_SCHEMA_AND_CHAT_TEMPLATE = 1000


class _TokenEstimate(NamedTuple):
    likely: int
    fewest: int
    most: int


@lru_cache(maxsize=256)
def _estimate_tokens(text: str) -> _TokenEstimate:
    """Estimate the tokens in a text. No token is smaller than a byte, and few span two words."""
    ascii_characters = len(text.encode("ascii", "ignore"))
    other_characters = len(text) - ascii_characters
    words = sum(map(str.isalpha, text.split()))
    fewest = max(words, other_characters // _MOST_OTHER_CHARACTERS_PER_TOKEN)
    if other_characters:
        rest, ideographs = _IDEOGRAPH.subn(" ", text)
        other_words = sum(map(str.isalpha, rest.split()))
        fewest = max(fewest, other_words + int(ideographs / _MOST_IDEOGRAPHS_PER_TOKEN))
    return _TokenEstimate(
        likely=likely_tokens(text),
        fewest=fewest,
        most=len(text.encode()),
    )


def likely_tokens(text: str) -> int:
    ascii_characters = len(text.encode("ascii", "ignore"))
    return round(ascii_characters / _ASCII_CHARACTERS_PER_TOKEN + len(text) - ascii_characters)


def room_in(model: Model) -> int:
    """Return how many tokens a prompt may be likely to take. At most a quarter of the context is kept for the reply."""
    if model.context_tokens is None:
        return sys.maxsize
    reply_tokens = min(model.max_tokens, model.context_tokens // 4)
    return int((model.context_tokens - reply_tokens) / _MARGIN_FOR_ROUGHNESS)


class PromptPicture(NamedTuple):
    caption: str
    picture: Picture

    @property
    def likely_tokens(self) -> int:
        pixels = self.picture.width * self.picture.height
        return likely_tokens(self.caption) + max(pixels // _PIXELS_PER_TOKEN, _FEWEST_TOKENS_OF_PICTURE)


@dataclass(frozen=True)
class Prompt:
    system: str
    opening: str
    """The long part, which is the same for every criterion of a response, so that a provider can cache it."""
    closing: str = ""
    effort: str | None = None
    earlier: tuple[Turn, ...] = ()
    """The turns of a conversation before its last."""
    pictures: tuple[PromptPicture, ...] = ()

    def _estimates(self) -> list[_TokenEstimate]:
        texts = (self.system, *(turn.text for turn in self.earlier), self.opening, self.closing)
        return [_estimate_tokens(text) for text in texts]

    @property
    def likely_tokens(self) -> int:
        """A rough count, since each model has its own tokeniser."""
        of_text = sum(estimate.likely for estimate in self._estimates())
        return of_text + sum(picture.likely_tokens for picture in self.pictures)

    @property
    def fewest_tokens(self) -> int:
        return sum(estimate.fewest for estimate in self._estimates())

    @property
    def most_tokens(self) -> int:
        of_text = sum(estimate.most for estimate in self._estimates())
        return of_text + _MOST_TOKENS_OF_PICTURE * len(self.pictures) + _TOKENS_FOR_SCHEMA_AND_CHAT_TEMPLATE

    def fits(self, model: Model) -> bool:
        return model.context_tokens is None or self.likely_tokens <= room_in(model)


def join_paragraphs(*paragraphs: str) -> str:
    """Join the paragraphs that are not empty."""
    return "\n\n".join(paragraph for paragraph in paragraphs if paragraph)


def task_prompt(task: Task, effort: str | None, attachments: str = "") -> Prompt:
    """Build the prompt that puts a task to a model that is to answer it."""
    conversation = turns(task.prompt) or [Turn("user", task.prompt)]
    system_texts = [turn.text for turn in conversation if turn.role == "system"]
    dialogue = [turn for turn in conversation if turn.role != "system"]
    return Prompt(
        system=join_paragraphs(task.system_prompt, *system_texts),
        opening=join_paragraphs(dialogue[-1].text if dialogue else "", attachments),
        effort=effort,
        earlier=tuple(dialogue[:-1]),
    )
