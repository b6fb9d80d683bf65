"""$OneMillion-Bench's results: its tasks, with the responses and marks that its grader has added."""

from onemb_desktop.formats.benchmarks.onemillion import tasks
from onemb_desktop.formats.containers.nested_fields import has_fields
from onemb_desktop.formats.containers.source import Source

NAME = "onemillion-results"
read = tasks.read


def recognises(source: Source) -> bool:
    return has_fields(source, "model_response") and tasks.recognises(source)
