#!/bin/sh
# Writes C that defines what player_files.h declares. Usage: embed.sh FILE...
set -eu
symbol() { basename "$1" | tr . _; }

# Ends an array's initializer with the bytes of stdin.
as_numbers() {
    od -An -v -td1 | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
}

# A game gets only the files whose names start with "arcbake", all in one folder. The others are
# modules, and the text of each takes the place of its first #include. A module that is in
# arcbake_inline.h is left out of the C file, which includes that header. The batch loops come
# without any other file, so to them every file is a module.
join_modules() {
    awk -v wanted="$1" '
        function join(path, prints,    folder, line, parts, named, name) {
            folder = path
            sub("/[^/]*$", "", folder)
            while ((getline line <path) > 0) {
                split(line, parts, "\"")
                named = folder "/" parts[2]
                while (sub("/[a-z]*/[.][.]/", "/", named)) continue
                name = named
                sub(".*/", "", name)
                if (line !~ /^#include "/) {
                    if (prints) print line
                } else if (name ~ /^arcbake/ && wanted !~ /arcbake_batch/) {
                    if (prints && path == wanted) print parts[1] "\"" name "\"" parts[3]
                } else if (!joined[named]++) {
                    if (prints) print "\n/* ======== " named " ======== */\n"
                    join(named, prints)
                }
            }
            close(path)
        }
        BEGIN {
            if (wanted ~ /[.]c$/) join("lib/pool/arcbake_inline.h", 0)
            join(wanted, 1)
        }'
}

echo '#include "write/player_files.h"'
for file; do
    echo "static const char $(symbol "$file")[] = {"
    join_modules "$file" | as_numbers
done
echo 'const player_file PLAYER_FILES[] = {'
for file; do
    echo "{\"$(basename "$file")\", $(symbol "$file")},"
done
echo '};'
echo "const size_t PLAYER_FILE_COUNT = $#;"
echo 'const char *const PLAYER_FORMAT_TEXT = arcbake_format_h;'
echo 'const char PLAYER_SHOT_TEXT[] = {'
grep -hv '^#include' lib/console/arcbake_math.h lib/console/arcbake_shot.h | as_numbers
