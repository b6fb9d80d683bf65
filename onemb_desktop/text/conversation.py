"""A prompt or response may be a conversation, kept as a JSON list of {role, content}."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

_NOT_SHOWN = ("role", "content", "model", "model_id", "model_name", "model_version")


class Turn(NamedTuple):
    role: str
    text: str

    @property
    def is_models(self) -> bool:
        return self.role.casefold() not in ("user", "human", "system", "developer", "tool", "function")


def turns(text: str) -> list[Turn] | None:
    """Return the turns, or None where the text is not a conversation."""
    if not text.startswith("[") or '"role"' not in text:
        return None
    try:
        messages = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not all(isinstance(message, dict) and isinstance(message.get("role"), str) for message in messages):
        return None
    return [Turn(message["role"], _message_text(message)) for message in messages]


def _message_text(message: dict[str, Any]) -> str:
    """Return a message's content, followed by anything else in it, such as tool calls, as code.

    The name of the model that wrote it is left out, since neither experts nor judges may know that.
    """
    content = message.get("content")
    parts = content if isinstance(content, list) else [content]
    other_fields = {name: value for name, value in message.items() if name not in _NOT_SHOWN and value}
    return "\n\n".join(_part_text(part) for part in [*parts, other_fields] if part not in (None, "", {}))


def _part_text(part: Any) -> str:
    """Return a part that is only text as it is, and any other as a block of JSON."""
    if isinstance(part, str):
        return part
    if isinstance(part, dict) and part.keys() <= {"type", "text"} and isinstance(part.get("text"), str):
        return str(part["text"])
    return f"````\n{json.dumps(part, ensure_ascii=False, indent=2)}\n````"


def turn_answered(conversation: Sequence[Turn]) -> int | None:
    """Return the index of the user's last turn, which is the one that a response answers."""
    return max((index for index, turn in enumerate(conversation) if turn.role == "user"), default=None)


class EditableTurn(NamedTuple):
    """A turn, with the message that it was read from so that nothing else in that is lost."""

    role: str
    text: str
    message: dict[str, Any]

    @property
    def is_plain(self) -> bool:
        """Whether its content is just text. Any other is shown, and kept as it is."""
        return isinstance(self.message.get("content", ""), str)


def editable_turns(text: str) -> list[EditableTurn] | None:
    if not turns(text):
        return None
    editable = []
    for message in json.loads(text):
        content = message.get("content", "")
        editable.append(
            EditableTurn(message["role"], content if isinstance(content, str) else _message_text(message), message)
        )
    return editable


def as_json(conversation: Sequence[EditableTurn]) -> str:
    messages = []
    for turn in conversation:
        message = turn.message | {"role": turn.role}
        messages.append(message | {"content": turn.text} if turn.is_plain else message)
    return json.dumps(messages, ensure_ascii=False)


def models_words(text: str) -> str:
    """Return the model's turns of a conversation, and any other text as it is."""
    conversation = turns(text)
    return "\n\n".join(turn.text for turn in conversation if turn.is_models) if conversation else text


def as_transcript(text: str) -> str:
    """Return a conversation as a transcript, and any other text as it is."""
    conversation = turns(text)
    if not conversation:
        return text
    return "\n\n".join(f"[{turn.role}]\n{turn.text}" for turn in conversation)


def excerpt(prompt: str, limit: int = 90) -> str:
    """Return the start of a prompt on one line, to stand in for a title."""
    questions = [turn.text for turn in turns(prompt) or () if turn.role == "user"]
    text = questions[0] if questions else prompt
    opening = text[: limit * 4]  # more than enough, though spaces and markup are yet to go
    line = " ".join(opening.replace("**", "").split()).lstrip("# ")
    if len(line) <= limit:
        return line
    return line[: limit - 1].rstrip() + "…"
