#!/bin/sh
# Format and lint for every language in the tree. Usage: lint.sh ARCBAKE SCRATCH
set -eu
scratch=$2
mkdir -p "$scratch"

# What a release generated is kept as it was written.
frozen='tests/release*/baked'

find cmd lib tests -name '*.[ch]' ! -path "$frozen/*" -exec clang-format --dry-run --Werror {} +
find cmd lib tests -name '*.sh' -exec shellcheck .ci/run {} +
flake8 tests
export NODE_PATH=/usr/share/nodejs # Debian's modules, for a node that is not Debian's
eslint --format unix lib/emit/preview
eslint --format unix --no-eslintrc --config lib/emit/preview/.eslintrc.json --env node tests/lint_style.js
tsc --project lib/emit/preview
node tests/lint_style.js lib/emit/preview/preview.css
# clang-tidy cannot read the demo without SGDK's headers, and cppcheck can.
cppcheck --quiet --enable=warning,portability,performance --error-exitcode=1 -Ilib/player cmd/rom \
    tests/bench/sgdk

# The console's programs include tables that are baked first.
"$1" tests/data/flights.csv tests/data/volleys.csv tests/data/specials.csv --quiet \
    -o "$scratch/flights.c" -o "$scratch/flights.bin"
PYTHONPATH=tests/console:tests/bench python3 -c 'import pathlib, sys
import check_replay, check_volleys, measure, recipes
for program in check_replay, check_volleys, measure, recipes:
    program.prepare(sys.argv[1], pathlib.Path(sys.argv[2]))' "$1" "$scratch"

# One file a run: clang-tidy 14 carries state from one file into the next.
find cmd/arcbake lib tests -name '*.c' ! -path "$frozen/*" ! -path 'tests/bench/sgdk/*' -print0 |
    xargs -0 -P "$(nproc)" -I {} \
    clang-tidy --quiet {} -- -std=c11 -Ilib -Ilib/player -Itests/console -I"$scratch" \
    -isystem tests/release1/baked -isystem tests/release2/baked 2>&1 |
    grep -v ' generated\.$' >"$scratch/findings" || true
cat "$scratch/findings"
[ ! -s "$scratch/findings" ]
echo 'lint: clean'
