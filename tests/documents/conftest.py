import pytest

from onemb_desktop.documents.excerpts import excerpts_of, join_excerpts
from onemb_desktop.documents.reading import shared_reader


@pytest.fixture
def text_of():
    """Read a file, and return its text as a judge is sent it."""
    return lambda name, data: join_excerpts(excerpts_of(shared_reader.read(name, data)))
