"""Options that say which model to call, and how."""

import sys
from typing import Annotated

import typer

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.servers import SERVERS, Endpoint, Provider
from onemb_desktop.domain.terms import name_key

_SERVER_NAMES = ", ".join(server.name for server in SERVERS)

JudgeName = Annotated[str, typer.Argument(metavar="NAME", help="The judge's name.")]
ModelName = Annotated[str, typer.Option("--model", metavar="M", help="The model, as its server names it.")]
ProviderName = Annotated[Provider | None, typer.Option("--provider", help="The protocol to speak.")]
BaseUrl = Annotated[str | None, typer.Option(metavar="URL", help="The server; by default the provider's own.")]
Preset = Annotated[str | None, typer.Option(metavar="SERVER", help=f"A known server: {_SERVER_NAMES}.")]
KeyEnv = Annotated[str | None, typer.Option(metavar="VARIABLE", help="Take this address's key from a variable.")]
Effort = Annotated[str | None, typer.Option(metavar="E", help="Reasoning effort, such as low or high.")]
MaxTokens = Annotated[int, typer.Option(metavar="N", help="The longest reply, reasoning included.")]
ContextTokens = Annotated[
    int | None, typer.Option(metavar="N", help="The model's context. Files are cut to fit it; other text never is.")
]
Temperature = Annotated[float | None, typer.Option(metavar="T", help="Left to the server by default.")]
InputPrice = Annotated[str, typer.Option(metavar="P", help="Per million input tokens.")]
CachedPrice = Annotated[str, typer.Option(metavar="P", help="Per million cached input tokens.")]
CacheWritePrice = Annotated[
    str,
    typer.Option(metavar="P", help="Per million tokens written to the cache; by default 1.25 times the input price."),
]
OutputPrice = Annotated[str, typer.Option(metavar="P", help="Per million output tokens.")]
Currency = Annotated[str, typer.Option(metavar="CODE", help="Of the prices.")]
Yes = Annotated[bool, typer.Option("--yes", help="Go ahead without asking.")]


def choose_endpoint(provider: Provider | None, base_url: str | None, preset: str | None) -> Endpoint:
    """Make the endpoint that --provider, --base-url and --preset name between them."""
    if preset is None:
        if provider is None:
            raise InputError("Give --provider openai or anthropic, or --preset for a known server.")
        return Endpoint.at(provider, base_url)
    for server in SERVERS:
        if name_key(server.name) == name_key(preset.replace("-", "")):
            if not (base_url or server.address):
                raise InputError(f"Give --base-url too: the address of your deployment on {server.name}.")
            return Endpoint.at(provider or server.provider, base_url or server.address)
    raise InputError(f"--preset is one of: {_SERVER_NAMES}.")


def confirm(yes: bool, *, needed: bool) -> None:
    """Ask on a terminal. Elsewhere, go on only where nothing is at stake."""
    if yes:
        return
    may_go_on = typer.confirm("Go ahead?", err=True) if sys.stdin.isatty() else not needed
    if not may_go_on:
        raise InputError("Nothing was done. Add --yes to go ahead without being asked.")
