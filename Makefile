PYTHON ?= python3
CORPUS ?= sample
export PATH := $(CURDIR)/.venv/bin:$(PATH)
ifdef MIRROR
export LEMMASPACE_MIRROR := $(MIRROR)
endif

.PHONY: run test lint bench

run: .venv/ready-to-run
	@test -e .git || git init --quiet  # DVC needs a repository, which a ZIP download lacks.
	.venv/bin/lemmaspace use $(CORPUS)
	.venv/bin/dvc repro

test: .venv/ready-to-test
	.venv/bin/pytest $(ARGS)

lint: .venv/ready-to-test
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/python tools/check_source.py

bench: .venv/ready-to-test
	.venv/bin/python -m benchmarks $(ARGS)

.venv/bin/python:
	$(PYTHON) -m venv .venv

.venv/ready-to-run: pyproject.toml constraints.txt | .venv/bin/python
	.venv/bin/python -m pip install --quiet --constraint constraints.txt --editable '.[dvc]'
	touch $@

.venv/ready-to-test: pyproject.toml constraints.txt | .venv/bin/python
	.venv/bin/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@# The tests' oracle asks for NumPy below 2, but runs on the pinned one.
	.venv/bin/python -m pip install --quiet --no-deps node2vec==0.5.0
	touch $@ .venv/ready-to-run
