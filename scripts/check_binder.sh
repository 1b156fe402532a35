#!/usr/bin/env bash
# Checks binder/ as far as can be done without Docker: repo2docker accepts it, and a fresh
# Python 3.12 built from it serves a lesson and a game through Jupyter Server under a prefix.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

uvx --quiet --from jupyter-repo2docker repo2docker --no-build . > "$scratch/Dockerfile"
grep -q 'binder/requirements.txt' "$scratch/Dockerfile"
grep -q 'binder/postBuild' "$scratch/Dockerfile"

uv venv --quiet --seed --python 3.12 "$scratch/env"
uv pip install --quiet --python "$scratch/env" -r binder/requirements.txt
PATH="$scratch/env/bin:$PATH" binder/postBuild
WILDHAND_BINDER_PYTHON="$scratch/env/bin/python" uv run pytest tests/hosts/voila/test_jupyter_hosts.py -k binder
