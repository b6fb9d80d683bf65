"""A prompt for any model, with estimates of its size."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from onemb_desktop.domain.judging.judges import Model
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.text.conversation import Turn, turns

_ASCII_CHARACTERS_PER_TOKEN = 3.8
_MOST_OTHER_CHARACTERS_PER_TOKEN = 5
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
    return _TokenEstimate(
        likely=round(ascii_characters / _ASCII_CHARACTERS_PER_TOKEN + other_characters),
        fewest=max(words, other_characters // _MOST_OTHER_CHARACTERS_PER_TOKEN),
        most=len(text.encode()),
    )


@dataclass(frozen=True)
class Prompt:
    system: str
    opening: str
    """The long part, which is the same for every criterion of a response, so that a provider can cache it."""
    closing: str = ""
    effort: str | None = None
    earlier: tuple[Turn, ...] = ()
    """The turns of a conversation before its last."""

    def _estimates(self) -> list[_TokenEstimate]:
        texts = (self.system, *(turn.text for turn in self.earlier), self.opening, self.closing)
        return [_estimate_tokens(text) for text in texts]

    @property
    def likely_tokens(self) -> int:
        """A rough count, since each model has its own tokeniser."""
        return sum(estimate.likely for estimate in self._estimates())

    @property
    def fewest_tokens(self) -> int:
        return sum(estimate.fewest for estimate in self._estimates())

    @property
    def most_tokens(self) -> int:
        return sum(estimate.most for estimate in self._estimates()) + _TOKENS_FOR_SCHEMA_AND_CHAT_TEMPLATE

    def fits(self, model: Model) -> bool:
        """Say whether the model's context holds this and a reply, for which at most a quarter of it is kept."""
        if model.context_tokens is None:
            return True
        reply_tokens = min(model.max_tokens, model.context_tokens // 4)
        return _MARGIN_FOR_ROUGHNESS * self.likely_tokens + reply_tokens <= model.context_tokens


def join_paragraphs(*paragraphs: str) -> str:
    """Join the paragraphs that are not empty."""
    return "\n\n".join(paragraph for paragraph in paragraphs if paragraph)


def task_prompt(task: Task, effort: str | None) -> Prompt:
    """Build the prompt that puts a task to a model that is to answer it."""
    conversation = turns(task.prompt) or [Turn("user", task.prompt)]
    system_texts = [turn.text for turn in conversation if turn.role == "system"]
    dialogue = [turn for turn in conversation if turn.role != "system"]
    return Prompt(
        system=join_paragraphs(task.system_prompt, *system_texts),
        opening=dialogue[-1].text if dialogue else "",
        effort=effort,
        earlier=tuple(dialogue[:-1]),
    )
