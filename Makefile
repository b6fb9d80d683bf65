PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup system run test lint lock notices translations check-wheel bundle check-windows reference

setup: system .venv/.installed
	@$(BIN)/python -m compileall -q onemb_desktop

system:
	@sh packaging/system-libraries.sh

.venv/.installed: pyproject.toml requirements.txt | system
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "onemb needs Python 3.11 or later: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode -r requirements.txt -e .
	touch $@

run: setup
	$(BIN)/onemb demo

test: setup
	$(BIN)/pytest -q

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lock:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --group dev -o requirements.txt
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate --group bundle -c requirements.txt -o packaging/requirements.txt

notices: setup
	$(BIN)/python packaging/notices.py

check-wheel: setup
	$(BIN)/uv build --quiet --wheel --clear --out-dir build/wheel
	set -e; env=$$(mktemp -d); trap 'rm -rf "$$env"' EXIT; \
	$(BIN)/uv venv --quiet --python $(BIN)/python "$$env"; \
	$(BIN)/uv pip install --quiet --python "$$env" -c requirements.txt build/wheel/*.whl; \
	sh packaging/check-installed.sh "$$env/bin/onemb"

# An environment of its own keeps the development tools out of the app.
bundle: setup
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python build/env
	$(BIN)/uv pip install --quiet --python build/env --reinstall-package onemb-desktop -c requirements.txt -r packaging/requirements.txt .
	build/env/bin/python packaging/bundle.py

check-windows: setup
	packaging/windows/check.sh

reference: setup
	$(BIN)/python packaging/reference.py

translations:
	$(BIN)/python packaging/translations.py
