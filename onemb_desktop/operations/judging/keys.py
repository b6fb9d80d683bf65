"""API keys. Each belongs to one provider and address, and none is ever kept in a project.

Even the name of a key's variable is kept with the user, or somebody else's project could have one sent to them.
"""

import json
import os
import re
from contextlib import suppress

from onemb_desktop import locations
from onemb_desktop.domain.errors import IdentityError, InputError, writing
from onemb_desktop.domain.judging.judges import Endpoint
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.signing import vault

_typed: dict[Endpoint, str] = {}
"""Keys that no keyring would take. They last until the program ends."""


def _account(endpoint: Endpoint) -> str:
    return f"key {endpoint.provider} {endpoint.address}"


def _checked(key: str) -> str:
    if not re.fullmatch(r"[!-~]+", key := key.strip()):
        raise InputError(tr("That is not a key: it is empty, or has spaces or unusual characters. Copy it again."))
    return key


def _variables() -> dict[str, str]:
    try:
        return dict(json.loads((locations.home() / "key-variables.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def check_variable(variable: str) -> None:
    if variable not in os.environ and not re.fullmatch(r"[A-Z]+(_[A-Z]+\d?)*", variable):
        raise InputError(tr("Give the name of a variable, such as MY_KEY, and not the key itself."))


def name_variable(endpoint: Endpoint, variable: str | None) -> None:
    """Take this address's key from an environment variable, or stop doing so."""
    if variable is not None:
        check_variable(variable)
    known, path = _variables(), locations.home() / "key-variables.json"
    if known.get(_account(endpoint)) != variable:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        chosen = {name: value for name, value in (known | {_account(endpoint): variable}).items() if value}
        write_whole(path, json.dumps(chosen, indent=2).encode(), private=True)


def set_key(endpoint: Endpoint, key: str) -> bool:
    """Whether the keyring took it. If not, it is remembered until the program ends."""
    _typed[endpoint] = key = _checked(key)
    if kept := vault.put(_account(endpoint), key.encode()):
        del _typed[endpoint]
        name_variable(endpoint, None)
    return kept


def remove_key(endpoint: Endpoint) -> None:
    _typed.pop(endpoint, None)
    name_variable(endpoint, None)
    vault.remove(_account(endpoint))


def key_for(endpoint: Endpoint) -> str | None:
    """A server other than the provider's own may need none."""
    key = _typed.get(endpoint)
    if key is None and (variable := _variables().get(_account(endpoint))) and not (key := os.environ.get(variable)):
        raise InputError(
            tr(
                "The key for {address} is to come from {variable}, which is not set. Set it, or forget that key.",
                address=endpoint.address,
                variable=variable,
            )
        )
    if key is None and vault.has_keyring():
        with suppress(IdentityError):
            key = (vault.get(_account(endpoint)) or b"").decode() or None
    if (
        key is None
        and endpoint.is_providers_own
        and not (key := os.environ.get(f"{endpoint.provider.upper()}_API_KEY"))
    ):
        raise InputError(tr("{address} needs a key. Enter one, then run again.", address=endpoint.address))
    return key and _checked(key)
