#!/usr/bin/env bash
# Installs the last commit outside the checkout, from a wheel and from a git URL, and asks each
# installation for every page of the course. The last one also builds the site, in the folder given.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

uv build --quiet --out-dir "$scratch/dist"
for source in "$scratch"/dist/*.whl "git+file://$PWD"; do
  uv venv --quiet --clear "$scratch/env"
  uv pip install --quiet --python "$scratch/env" "$source"
  WILDHAND_COMMAND="$scratch/env/bin/wildhand" uv run pytest tests/hosts/voila/test_pages.py
done
"$scratch/env/bin/wildhand" build "${1:-$scratch/site}" --pyodide node_modules/pyodide 2>&1 | tee "$scratch/log" | tail -n 3
! grep "^Check:" "$scratch/log"
