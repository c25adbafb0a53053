#!/bin/sh
# Replays each transcript, NAME.t, in an empty folder. Usage: run.sh ARCBAKE [NAME.t...]
#
# In a transcript "$ " starts a shell command and "# " a comment. The other lines are what the
# command prints: stdout, then stderr behind "! ", where a failed arcbake adds its exit status.
# UPDATE=1 rewrites the transcripts; LAUNCHER=wine runs the program under that.
set -u
here=$(cd "$(dirname "$0")" && pwd)
program=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
shift
[ $# -gt 0 ] || set -- "$here"/*.t
DATA=$here/../data
export DATA
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

arcbake() {
    ${LAUNCHER:-} "$program" "$@" || echo "[exit $?]" >&2
}

replay() {
    while IFS= read -r line; do
        case $line in
        '# '*) printf '%s\n' "$line" ;;
        '$ '*)
            printf '%s\n' "$line"
            (cd "$scratch/work" && eval "${line#??}") 2>"$scratch/stderr" </dev/null
            sed 's/^/! /' "$scratch/stderr"
            ;;
        esac
    done
}

passed=0
failed=0
for transcript; do
    rm -rf "$scratch/work"
    mkdir "$scratch/work"
    replay <"$transcript" >"$scratch/actual"
    [ -z "${UPDATE:-}" ] || cp "$scratch/actual" "$transcript"
    if diff -u "$transcript" "$scratch/actual"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
    fi
done
echo "golden: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
