"""$OneMillion-Bench's results: its tasks, with the responses and marks that its grader has added."""

from onemb_desktop.formats import onemillion_tasks
from onemb_desktop.formats.fields import has
from onemb_desktop.formats.source import Source

NAME = "onemillion-results"
read = onemillion_tasks.read


def recognises(source: Source) -> bool:
    return has(source, "model_response") and onemillion_tasks.recognises(source)
