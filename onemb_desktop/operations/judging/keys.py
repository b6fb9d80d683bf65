"""API keys. Each belongs to one provider and address, and none is ever kept in a project.

Even the name of a key's variable is kept with the user, or somebody else's project could have one sent to them.
"""

import json
import os
import re
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import IdentityError, InputError, explaining_write_errors
from onemb_desktop.domain.judging.servers import Endpoint
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.signing import vault

_PRINTABLE_WITHOUT_SPACES = re.compile(r"[!-~]+")
_VARIABLE_NAME = re.compile(r"[A-Z]+(_[A-Z]+\d?)*")
_typed: dict[Endpoint, str] = {}
"""Keys that no keyring would take. They last until the program ends."""


def _account_name(endpoint: Endpoint) -> str:
    """Return the name under which the keyring and the file of variables keep an endpoint."""
    return f"key {endpoint.provider} {endpoint.address}"


def _clean_key(key: str) -> str:
    """Trim a key, and refuse one that could not go in a header."""
    key = key.strip()
    if not _PRINTABLE_WITHOUT_SPACES.fullmatch(key):
        raise InputError(tr("That is not a key: it is empty, or has spaces or unusual characters. Copy it again."))
    return key


def _variables_file() -> Path:
    return locations.home() / "key-variables.json"


def _read_variables() -> dict[str, str]:
    """Read the name of the variable that holds each account's key."""
    try:
        return dict(json.loads(_variables_file().read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def check_variable(variable: str) -> None:
    """Refuse what looks more like a key than the name of a variable, since the name is saved in the clear."""
    if variable not in os.environ and not _VARIABLE_NAME.fullmatch(variable):
        raise InputError(tr("Give the name of a variable, such as MY_KEY, and not the key itself."))


def name_variable(endpoint: Endpoint, variable: str | None) -> None:
    """Take this address's key from an environment variable or, with None, stop doing so."""
    if variable is not None:
        check_variable(variable)
    variables = _read_variables()
    if variables.get(_account_name(endpoint)) == variable:
        return
    variables[_account_name(endpoint)] = variable or ""
    in_use = {account: name for account, name in variables.items() if name}
    path = _variables_file()
    with explaining_write_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, json.dumps(in_use, indent=2).encode(), private=True)


def set_key(endpoint: Endpoint, key: str) -> bool:
    """Keep a key, and return whether the keyring took it. If not, it is remembered until the program ends."""
    key = _clean_key(key)
    _typed[endpoint] = key
    if not vault.put(_account_name(endpoint), key.encode()):
        return False
    del _typed[endpoint]
    name_variable(endpoint, None)
    return True


def remove_key(endpoint: Endpoint) -> None:
    _typed.pop(endpoint, None)
    name_variable(endpoint, None)
    vault.remove(_account_name(endpoint))


def find_key(endpoint: Endpoint) -> str | None:
    """Find the key for an address. A server other than the provider's own may need none."""
    key = _typed.get(endpoint) or _key_in_named_variable(endpoint) or _key_in_keyring(endpoint)
    if not key and endpoint.is_providers_own:
        key = os.environ.get(f"{endpoint.provider.upper()}_API_KEY")
        if not key:
            raise InputError(tr("{address} needs a key. Enter one, then run again.", address=endpoint.address))
    return _clean_key(key) if key else None


def _key_in_named_variable(endpoint: Endpoint) -> str | None:
    """Read the variable that was named for this address, if one was, and refuse to go on if it is not set."""
    variable = _read_variables().get(_account_name(endpoint))
    if not variable:
        return None
    if key := os.environ.get(variable):
        return key
    message = tr(
        "The key for {address} is to come from {variable}, which is not set. Set it, or forget that key.",
        address=endpoint.address,
        variable=variable,
    )
    raise InputError(message)


def _key_in_keyring(endpoint: Endpoint) -> str | None:
    if not vault.has_keyring():
        return None
    try:
        stored = vault.get(_account_name(endpoint))
    except IdentityError:
        return None
    return stored.decode() if stored else None
