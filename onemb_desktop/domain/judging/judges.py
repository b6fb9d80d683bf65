"""Judges: which model is asked, how, and what it costs."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum

from onemb_desktop.domain.judging.servers import Endpoint
from onemb_desktop.domain.terms import CriterionId, RaterId, ResponseId, name_key

EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
"""The levels of reasoning effort, lowest first."""
JUDGE_MAX_TOKENS = 4096
RESPONSE_MAX_TOKENS = 8192
"""The longest reply to ask of a judge, and of a model that answers a task, unless the user says otherwise."""
_CACHE_WRITE_RATE = Decimal("1.25")
"""What OpenAI and Anthropic charge for writing to their caches, as a multiple of the input price."""


@dataclass(frozen=True)
class Model:
    endpoint: Endpoint
    name: str
    max_tokens: int = JUDGE_MAX_TOKENS
    """For a reply, reasoning included."""
    context_tokens: int | None = None
    """A prompt that may not fit is not sent."""
    temperature: float | None = None
    effort: str | None = None

    @property
    def is_ollama_cloud(self) -> bool:
        """Its name tells a local Ollama to pass each request on to Ollama's own service."""
        return self.endpoint.is_local and self.name.lower().endswith(("-cloud", ":cloud"))

    @property
    def remote_host(self) -> str:
        """Where it runs. Empty on this computer."""
        if self.is_ollama_cloud:
            return "ollama.com"
        return "" if self.endpoint.is_local else self.endpoint.host


class Mode(StrEnum):
    """What one call asks a judge about."""

    CRITERION = "criterion"
    """One criterion."""
    RUBRIC = "rubric"
    """The whole rubric."""
    TREE = "tree"
    """One leaf of a tree, with only the files that bear on it most."""


@dataclass(frozen=True)
class Example:
    """A case from a tuning task, with the experts' answer."""

    criterion: str
    penalty: bool
    excerpt: str
    answer: str
    """As the judge should give it: yes, no, a level's label or "not applicable"."""
    levels: tuple[str, ...] = ()
    """Empty on a yes/no criterion."""
    explanation: str = ""
    source: tuple[ResponseId, CriterionId] | None = None
    """The case that it was made from. It is not sent."""
    judges_reason: str = ""
    """What the judge said of that case. It is not sent either."""


@dataclass(frozen=True)
class JudgeConfig:
    model: Model
    mode: Mode
    template: str
    efforts: dict[str, str] = field(default_factory=dict)
    """Reasoning effort by the name of a domain or a criterion type."""
    guidance: str = ""
    examples: tuple[Example, ...] = ()
    asks_only_yes_or_no: bool = False
    """It was made by release 0.1.0, and a yes/no criterion is put to it as it was then, with no "not applicable"."""
    reads_attachments: bool = True
    """False for a judge that was made before judges were sent a task's attachments."""
    sees_pictures: bool = False

    @property
    def is_cached(self) -> bool:
        """Whether the calls about one response share an opening, which is then worth caching."""
        return self.mode is Mode.CRITERION

    @property
    def words(self) -> tuple[str, str, tuple[Example, ...]]:
        """All that a person can write into a judge."""
        return self.template, self.guidance, self.examples

    def effort_for(self, domain: str, types: tuple[str, ...]) -> str | None:
        """Choose the reasoning effort: the highest set for these types, else the domain's, else the model's."""
        rules = {name_key(name): effort for name, effort in self.efforts.items()}
        type_efforts = [rules[key] for key in map(name_key, types) if key in rules]
        if type_efforts:
            return max(type_efforts, key=EFFORTS.index)
        return rules.get(name_key(domain), self.model.effort)


@dataclass(frozen=True)
class PanelConfig:
    """A strict majority of the members; or two members, and an arbiter where they differ."""

    members: tuple[RaterId, ...]
    arbiter: RaterId | None = None

    @property
    def judges(self) -> tuple[RaterId, ...]:
        """The members, and the arbiter if there is one."""
        return (*self.members, self.arbiter) if self.arbiter else self.members


@dataclass(frozen=True)
class Usage:
    """Counts of tokens."""

    input: int = 0
    """Not counting the cached."""
    cached: int = 0
    output: int = 0
    """Thinking included."""
    cache_write: int = 0
    """Those of `input` that were written to the cache."""


@dataclass(frozen=True)
class Prices:
    """What a model charges per million tokens."""

    input: Decimal
    cached: Decimal
    output: Decimal
    currency: str = "USD"
    cache_write: Decimal | None = None
    """None for the usual multiple of the input price."""

    def cost(self, usage: Usage) -> Decimal:
        write_price = self.input * _CACHE_WRITE_RATE if self.cache_write is None else self.cache_write
        of_input = (usage.input - usage.cache_write) * self.input + usage.cache_write * write_price
        return (of_input + usage.cached * self.cached + usage.output * self.output) / 1_000_000

    def most_cost(self, input_tokens: int, output_tokens: int) -> Decimal:
        """Return the cost with nothing read from the cache, and all or none written to it, whichever is dearer."""
        return max(self.cost(Usage(input_tokens, 0, output_tokens, written)) for written in (0, input_tokens))

    def halved(self) -> "Prices":
        """Return the prices of a provider's batch."""
        cache_write = None if self.cache_write is None else self.cache_write / 2
        return Prices(self.input / 2, self.cached / 2, self.output / 2, self.currency, cache_write)


@dataclass(frozen=True)
class Listing:
    """A model's entry in the price list."""

    prices: Prices
    context_tokens: int | None
    as_of: date
    dearer_above: int | None
    """The length of prompt, in tokens, past which the provider charges more."""


@dataclass(frozen=True)
class Judge:
    id: RaterId
    name: str
    config: JudgeConfig | PanelConfig | None
    """None where the verdicts were imported."""
    parent: RaterId | None = None
    """The version before it."""
    put_away: bool = False
    """It is left out of lists and results, and still counts among the judges that were tried."""
