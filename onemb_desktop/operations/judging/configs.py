"""Building and checking the configuration of a judge or a model."""

from collections.abc import Sequence
from typing import NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.judges import EFFORTS, JudgeConfig, Mode, Model
from onemb_desktop.domain.judging.runs import Destination
from onemb_desktop.domain.judging.servers import Provider
from onemb_desktop.domain.language import tr
from onemb_desktop.llm import templates
from onemb_desktop.llm.provider_client import is_forwarded
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.project import settings

_ANTHROPIC_EFFORTS = EFFORTS[EFFORTS.index("low") :]
_HIGHEST_TEMPERATURE = 2


class ShippedTemplate(NamedTuple):
    mode: Mode
    text: str


def shipped_templates() -> dict[str, ShippedTemplate]:
    """Return the prompts to start from, by name."""
    return {name: ShippedTemplate(mode, templates.read_shipped(name)) for name, mode in templates.SHIPPED_MODES.items()}


def parse_efforts(rules: Sequence[str]) -> dict[str, str]:
    """Read rules that are written as `domain or type = effort`, passing over empty ones."""
    efforts = {}
    for rule in rules:
        if not rule.strip():
            continue
        name, _, effort = rule.rpartition("=")
        if not name.strip():
            raise InputError(tr("{value} is not a rule such as Law = high.", value=quoted(rule)))
        efforts[name.strip()] = effort.strip().lower()
    return efforts


def check_model(model: Model, other_efforts: Sequence[str] = ()) -> None:
    """Refuse settings that the model's protocol does not take."""
    if not model.name.strip():
        raise InputError(tr("Say which model to use."))
    is_anthropic = model.endpoint.provider is Provider.ANTHROPIC
    allowed = _ANTHROPIC_EFFORTS if is_anthropic else EFFORTS
    efforts = list(other_efforts)
    if model.effort:
        efforts.append(model.effort)
    for effort in efforts:
        if effort not in allowed:
            message = tr("{value} is not understood. Write {words}.", value=quoted(effort), words=" / ".join(allowed))
            raise InputError(message)
    if model.temperature is not None and (is_anthropic or not 0 <= model.temperature <= _HIGHEST_TEMPERATURE):
        raise InputError(tr("A temperature lies between 0 and 2, and Anthropic's protocol takes none."))
    if model.max_tokens < 1 or (model.context_tokens or 0) < 0:
        raise InputError(tr("A number of tokens must be more than zero."))


def check_judge(config: JudgeConfig) -> None:
    check_model(config.model, list(config.efforts.values()))
    templates.check_template(config.template, config.mode)


def destination_of(model: Model) -> Destination:
    return Destination(model.endpoint, is_forwarded(model))


def check_model_allowed(project: OpenProject, model: Model) -> None:
    """Refuse a model that runs elsewhere, in a project that allows only local servers."""
    with project.db.read():
        if not settings.read(project.db).local_only:
            return
    address = model.endpoint.address
    if not model.endpoint.is_local:
        raise InputError(
            tr("This project allows only servers on this computer, and {address} is not one.", address=address)
        )
    if is_forwarded(model):
        message = tr(
            "This project allows only servers on this computer, and {address} passes {model} on to Ollama's cloud.",
            address=address,
            model=quoted(model.name),
        )
        raise InputError(message)
