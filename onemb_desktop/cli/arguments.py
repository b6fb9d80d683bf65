"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

ProjectPath = Annotated[
    Path, typer.Argument(metavar="PROJECT", help="A .onemb file.", show_default=False, readable=False)
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document instead of tables.")]
RaterName = Annotated[
    str | None,
    typer.Option("--rater", metavar="NAME", help="Use this rater's marks instead of the experts' reference."),
]
Export = Annotated[
    Path | None, typer.Option("--export", metavar="FILE", help="Also save the tables, as .xlsx or .csv.")
]
Charts = Annotated[Path | None, typer.Option("--charts", metavar="DIR", help="Also save the charts, as PNG and SVG.")]
Lite = Annotated[bool, typer.Option("--lite", help="Only tasks of the Lite subset.")]
