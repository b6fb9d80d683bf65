"""A progress bar for slow commands."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress

from onemb_desktop.cli.output import console, harmless_text
from onemb_desktop.domain.terms import Progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Show progress on standard error, where that is a terminal."""
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
    )
    with progress.Progress(
        *columns, console=console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("", total=1)
        yield lambda step, share: bar.update(task, description=harmless_text(step).plain, completed=share)
