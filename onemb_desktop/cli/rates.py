"""Commands for the rate library."""

import typer

rate = typer.Typer(help="Keep the rate library, and choose rates.", no_args_is_help=True, rich_markup_mode=None)
