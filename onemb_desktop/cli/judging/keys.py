"""Commands that keep and forget API keys."""

import sys

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json
from onemb_desktop.cli.judging import model_options
from onemb_desktop.domain.errors import InputError
from onemb_desktop.operations.json_data.judging import endpoint_json
from onemb_desktop.operations.judging.keys import name_variable, remove_key, set_key

key = typer.Typer(help="API keys, which are kept in the system keyring.", no_args_is_help=True)


def _read_key() -> str:
    if sys.stdin.isatty():
        return str(typer.prompt("Key", hide_input=True, err=True))
    return sys.stdin.readline()


@key.command("set")
def set_(
    provider: model_options.ProviderName = None,
    base_url: model_options.BaseUrl = None,
    preset: model_options.Preset = None,
    key_env: model_options.KeyEnv = None,
    json: Json = False,
) -> None:
    """Keep the key for one provider and address. It is asked for, or read from standard input."""
    endpoint = model_options.choose_endpoint(provider, base_url, preset)
    if key_env is not None:
        name_variable(endpoint, key_env)
    elif not set_key(endpoint, _read_key()):
        raise InputError(
            "There is no system keyring to keep the key in. Put it in a variable, and name that with --key-env."
        )
    if json:
        return output.as_json(endpoint_json(endpoint))
    return output.say(f"The key for {endpoint.address} is set.")


@key.command()
def remove(
    provider: model_options.ProviderName = None,
    base_url: model_options.BaseUrl = None,
    preset: model_options.Preset = None,
    json: Json = False,
) -> None:
    """Forget the key for one provider and address."""
    endpoint = model_options.choose_endpoint(provider, base_url, preset)
    remove_key(endpoint)
    if json:
        return output.as_json(endpoint_json(endpoint))
    return output.say(f"Any key for {endpoint.address} is forgotten.")
