#!/bin/sh
# Writes C that defines what player_files.h declares. Usage: embed.sh FILE...
set -eu
symbol() { basename "$1" | tr . _; }

# The player is written as modules in folders, and a game gets only the files at its top. So the text
# of each module takes the place of its first #include. A module that is in arcbake_inline.h is left
# out of the C file, which includes that header.
join_modules() {
    awk -v top="$(dirname "$1")" -v wanted="$1" '
        function join(path, prints,    folder, line, parts, named) {
            folder = path
            sub("/[^/]*$", "", folder)
            while ((getline line <path) > 0) {
                split(line, parts, "\"")
                named = folder "/" parts[2]
                sub("/[^/]*/[.][.]/", "/", named)
                if (line !~ /^#include "/ || (folder == top && parts[2] !~ "/")) {
                    if (prints) print line
                } else if (parts[2] !~ /^[.][.]\/arcbake/ && !joined[named]++) {
                    if (prints) print "\n/* ======== " substr(named, length(top) + 2) " ======== */\n"
                    join(named, prints)
                }
            }
            close(path)
        }
        BEGIN {
            if (wanted ~ /[.]c$/) join(top "/arcbake_inline.h", 0)
            join(wanted, 1)
        }'
}

echo '#include "emit/player_files.h"'
for file; do
    echo "static const char $(symbol "$file")[] = {"
    join_modules "$file" | od -An -v -td1 | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done
echo 'const player_file PLAYER_FILES[] = {'
for file; do
    echo "{\"$(basename "$file")\", $(symbol "$file")},"
done
echo '};'
echo "const size_t PLAYER_FILE_COUNT = $#;"
echo 'const char *const PLAYER_FORMAT_TEXT = arcbake_format_h;'
echo 'const char *const PLAYER_VOLLEY_FORMAT_TEXT = arcbake_volley_format_h;'
