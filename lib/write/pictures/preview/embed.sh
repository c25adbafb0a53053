#!/bin/sh
# Writes C that defines what preview_files.h declares. Usage: embed.sh FOLDER
set -eu
cd "$1"

define() {
    echo "const char $1[] = {"
    od -An -v -td1 | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
}

echo '#include "write/pictures/preview_files.h"'
define PREVIEW_STYLE <preview.css
define PREVIEW_CONTROLS <controls.html
{
    echo '"use strict";'
    cat reload.js tables.js camera.js labels.js painter.js details.js viewer.js gallery.js controls.js state.js start.js
} | define PREVIEW_SCRIPT
