"""A judge's configuration as the JSON that the project keeps."""

import json
from typing import Any

from onemb_desktop.domain.judging.judges import Example, JudgeConfig, Mode, Model, PanelConfig
from onemb_desktop.domain.judging.servers import Endpoint, Provider


def encode_config(config: JudgeConfig | PanelConfig) -> str:
    if isinstance(config, PanelConfig):
        return json.dumps({"members": config.members, "arbiter": config.arbiter})
    stored: dict[str, object] = {
        "model": _model_data(config.model),
        "mode": config.mode,
        "template": config.template,
        "efforts": config.efforts,
        "guidance": config.guidance,
        "examples": [_example_data(example) for example in config.examples],
    }
    if not config.asks_only_yes_or_no:
        stored["offers_na"] = True
    if config.reads_attachments:
        stored["reads_attachments"] = True
    if config.sees_pictures:
        stored["sees_pictures"] = True
    return json.dumps(stored, ensure_ascii=False)


def decode_config(text: str) -> JudgeConfig | PanelConfig:
    stored = json.loads(text)
    if "members" in stored:
        return PanelConfig(members=tuple(stored["members"]), arbiter=stored["arbiter"])
    return JudgeConfig(
        model=_read_model(stored["model"]),
        mode=Mode(stored["mode"]),
        template=stored["template"],
        efforts=stored["efforts"],
        guidance=stored["guidance"],
        examples=tuple(_read_example(example) for example in stored["examples"]),
        asks_only_yes_or_no="offers_na" not in stored,
        reads_attachments=stored.get("reads_attachments", False),
        sees_pictures=stored.get("sees_pictures", False),
    )


def _model_data(model: Model) -> dict[str, object]:
    return {
        "endpoint": {"provider": model.endpoint.provider, "address": model.endpoint.address},
        "name": model.name,
        "max_tokens": model.max_tokens,
        "context_tokens": model.context_tokens,
        "temperature": model.temperature,
        "effort": model.effort,
    }


def _read_model(stored: dict[str, Any]) -> Model:
    endpoint = stored["endpoint"]
    return Model(
        endpoint=Endpoint.at(Provider(endpoint["provider"]), endpoint["address"]),
        name=stored["name"],
        max_tokens=stored["max_tokens"],
        context_tokens=stored["context_tokens"],
        temperature=stored["temperature"],
        effort=stored["effort"],
    )


def _example_data(example: Example) -> dict[str, object]:
    stored: dict[str, object] = {"criterion": example.criterion, "penalty": example.penalty, "excerpt": example.excerpt}
    if example.explanation:
        stored["explanation"] = example.explanation
    if example.source:
        stored["source"] = example.source
        stored["judges_reason"] = example.judges_reason
    if not example.levels and example.answer in ("yes", "no"):
        return stored | {"yes": example.answer == "yes"}
    return stored | {"answer": example.answer, "levels": example.levels}


def _read_example(stored: dict[str, Any]) -> Example:
    yes_or_no = "yes" if stored.get("yes") else "no"
    return Example(
        criterion=stored["criterion"],
        penalty=stored["penalty"],
        excerpt=stored["excerpt"],
        answer=stored.get("answer", yes_or_no),
        levels=tuple(stored.get("levels", ())),
        explanation=stored.get("explanation", ""),
        source=tuple(stored["source"]) if "source" in stored else None,
        judges_reason=stored.get("judges_reason", ""),
    )
