#!/bin/sh
# Format and lint for every language in the tree. Usage: lint.sh ARCBAKE SCRATCH
set -eu
scratch=$2
mkdir -p "$scratch"

# Java is only checked for format here: `make rescomp` compiles it, with SGDK and every warning.
find cmd lib tests \( -name '*.[ch]' -o -name '*.java' \) -exec clang-format --dry-run --Werror {} +
find cmd lib tests -name '*.sh' -exec shellcheck .ci/run {} +
flake8 tests
export NODE_PATH=/usr/share/nodejs # Debian's modules, for a node that is not Debian's
eslint --format unix lib/write/pictures/preview
eslint --format unix --no-eslintrc --config lib/write/pictures/preview/.eslintrc.json --env node tests/lint_style.js
tsc --project lib/write/pictures/preview
node tests/lint_style.js lib/write/pictures/preview/preview.css
# clang-tidy cannot read the demo without SGDK's headers, and cppcheck can.
cppcheck --quiet --enable=warning,portability,performance --error-exitcode=1 -Ilib/console -Ilib/pool cmd/rom \
    tests/bench/sgdk

# The console's programs include tables that are baked first.
"$1" tests/data/flights.csv tests/data/volleys.csv tests/data/specials.csv --quiet \
    -o "$scratch/flights.c" -o "$scratch/flights.bin"
PYTHONPATH=tests/console:tests/bench python3 -c 'import pathlib, sys
import check_replay, check_volleys, header_alone, measure, recipes
for program in check_replay, check_volleys, header_alone, measure, recipes:
    program.prepare(sys.argv[1], pathlib.Path(sys.argv[2]))' "$1" "$scratch"
mkdir -p "$scratch/release"
PYTHONPATH=tests/release python3 -c 'import pathlib, sys, play
play.prepare(sys.argv[1], pathlib.Path(sys.argv[2]))' "$1" "$scratch/release"

# One file a run: clang-tidy 14 carries state from one file into the next.
tidy() {
    xargs -0 -P "$(nproc)" -I {} clang-tidy --quiet {} -- -std=c11 -Ilib -iquote lib/console \
        -iquote lib/pool -Itests/console -I"$scratch" -I"$scratch/release" "$@" 2>&1 |
        grep -v ' generated\.$' || true
}
{
    find cmd/arcbake lib tests -name '*.c' ! -path 'tests/bench/sgdk/*' -print0 | tidy
    # The console's code has other branches on the 68000. There gcc aligns fields to two bytes,
    # and clang has to be told to.
    find lib/console lib/pool tests/console/console.c -name '*.c' -print0 |
        tidy --target=m68k-linux-gnu -ffreestanding -fpack-struct=2
} >"$scratch/findings"
cat "$scratch/findings"
[ ! -s "$scratch/findings" ]
echo 'lint: clean'
