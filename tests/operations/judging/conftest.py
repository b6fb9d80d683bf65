"""Adding and running a judge on the loopback server, through the command line."""

import pytest

from onemb_desktop.operations.importing.import_files import import_files


@pytest.fixture
def add(onemb, server, path, material):
    import_files(path, material[:2])

    def add(*options, name="J", provider="openai", model="small"):
        onemb(
            "judge", "add", path, name, "--provider", provider, "--model", model, "--base-url", server.address, *options
        )

    return add


@pytest.fixture
def run(onemb, path):
    def run(*options, name="J", status=0, everything=False):
        scope = () if everything else ("--task", "t0")
        return onemb("judge", "run", path, name, *scope, *options, "--yes", "--json", status=status).data

    return run
