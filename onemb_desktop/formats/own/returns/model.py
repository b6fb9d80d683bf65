"""The return file, from which `schemas/return.schema.json` is made.

Every name here is a key in files that experts hold, so none may change. The rows are typed dictionaries, because a
key with nothing to say is left out, and is never null.

Version 2 adds remarks, the view of a mark, and flags on weights or with a wording. A return that has none of them is
written as version 1, which release 0.1.0 merges.
"""

from decimal import Decimal
from typing import Annotated, Any, Literal, NotRequired

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, StrictFloat
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

_MOST_HOURS = 10**12


def _check_storable(text: str) -> str:
    """Refuse half of a surrogate pair, which could not be stored."""
    text.encode()
    return text


def _check_hours_in_range(hours: str) -> str:
    if not 0 < Decimal(hours) < _MOST_HOURS:
        raise ValueError(hours)
    return hours


Text = Annotated[str, Field(strict=True), AfterValidator(_check_storable)]
Whole = Annotated[int, Field(strict=True, ge=0, lt=2**63)]
Hours = Annotated[str, Field(strict=True, pattern=r"^[0-9]+(\.[0-9]+)?$"), AfterValidator(_check_hours_in_range)]
Id = Annotated[
    str,
    Field(
        strict=True,
        pattern="^[0-7]?[0-9a-f]{1,15}:[0-9]{1,18}$",
        description="A writer, in hexadecimal, and its sequence number. Both are below 2^63.",
    ),
]
Edits = Annotated[
    Whole, Field(description="How many times the expert has written it. Among a packet's returns, the greatest stands.")
]
AnswerWord = Literal[
    "yes", "no", "unsure", "cleared", "none", "unscored", "not applicable",
    "level 1", "level 2", "level 3", "level 4", "level 5", "level 6", "level 7", "level 8", "level 9", "level 10",
    "level 11",
]  # fmt: skip
ProvenanceWord = Literal["genuine", "simulated", "model-labelled"]
RemarkWord = Literal["comment", "decline", "message"]
Reason = Literal["unclear", "wrong", "weight"]


class QuoteRow(TypedDict):
    text: Text
    before: NotRequired[Text]
    after: NotRequired[Text]
    file: NotRequired[Text]
    place: NotRequired[Text]


class MarkRow(TypedDict):
    id: Id
    time: Annotated[Whole, Field(description="UTC milliseconds.")]
    alias: Text
    criterion: Text
    revision: Annotated[Whole, Field(description="The wording that was marked.")]
    answer: Annotated[AnswerWord, Field(description="A level is named by its place on the scale that was marked.")]
    replaces: NotRequired[list[Id]]
    note: NotRequired[Text]
    quote: NotRequired[QuoteRow]
    not_blind: NotRequired[StrictBool]
    side_by_side: NotRequired[StrictBool]
    provenance: NotRequired[ProvenanceWord]


class EstimateRow(TypedDict):
    id: Id
    edits: Edits
    task: Text
    hours: NotRequired[Hours]
    low: NotRequired[Hours]
    high: NotRequired[Hours]
    steps: NotRequired[list[tuple[Text, Hours]]]
    note: NotRequired[Text]
    provenance: NotRequired[ProvenanceWord]


class FlagRow(TypedDict):
    id: Id
    edits: Edits
    task: Text
    criterion: Text
    revision: Whole
    reason: NotRequired[Reason]
    note: NotRequired[Text]
    wording: NotRequired[Text]


class RemarkRow(TypedDict):
    id: Id
    edits: Edits
    kind: RemarkWord
    about: Annotated[Text, Field(description="A comment's alias, or a declined task's key. Empty for a message.")]
    text: Text


def _check_ids_distinct(marks: list[MarkRow]) -> list[MarkRow]:
    if len({parse_id(mark["id"]) for mark in marks}) < len(marks):
        raise ValueError("two marks have one id")
    return marks


def parse_id(id_: str) -> tuple[int, int]:
    """Return the writer and the sequence number in an id."""
    writer, sequence = id_.split(":")
    return int(writer, 16), int(sequence)


class Versioned(BaseModel):
    """What every version of the file has."""

    version: Whole


class Address(BaseModel):
    """What is read before the file is trusted, to find the secret that checks it."""

    project: Text
    packet: Text
    expert: Text
    hmac: Text


class ReturnFile(BaseModel):
    """All of one expert's work in one packet."""

    model_config = ConfigDict(extra="forbid", title="An onemb return")

    format: Literal["onemb-return"]
    version: Literal[1, 2]
    # Merging compares the ids and the HMAC with the project's own, so their patterns are only for the schema.
    project: Text = Field(json_schema_extra={"pattern": "^[0-9a-f]{32}$"})
    packet: Text = Field(json_schema_extra={"pattern": "^[0-9a-f]{32}$"})
    expert: Text
    left_out: Whole = Field(
        description="Marks and estimates in the packet that are under another name, or on something that it never"
        " asked about."
    )
    seconds: dict[Text, StrictFloat] = Field(
        description="Active time, by alias. A time that is negative, or 10^9 or more, is passed over."
    )
    marks: Annotated[list[MarkRow], AfterValidator(_check_ids_distinct)] = Field(
        description="The whole log, with no id twice. The entry that nothing replaces stands."
    )
    estimates: list[EstimateRow] = Field(description="One with no hours was taken back.")
    flags: list[FlagRow] = Field(description="One with no reason was taken back.")
    remarks: list[RemarkRow] = Field(default=[], description="One with no text was taken back.")
    hmac: Text = Field(
        json_schema_extra={"pattern": "^[0-9a-f]{64}$"},
        description="HMAC-SHA-256, under the packet's secret, of this object without hmac as ASCII JSON with sorted"
        " keys and no spaces.",
    )


def schema() -> dict[str, Any]:
    """Return the JSON Schema of the file."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | ReturnFile.model_json_schema()
