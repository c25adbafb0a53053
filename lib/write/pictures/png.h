/* Checking a PNG and finding its size. The browser decodes the pixels, so arcbake only walks the
 * chunks, which spares every build libpng and zlib. */
#ifndef WRITE_PICTURES_PNG_H
#define WRITE_PICTURES_PNG_H

#include "base/text.h"
#include "curve/vec.h"

/* Refuses a file that is not a whole PNG. */
bool png_measure(const source *file, vec *size, diag *report);

#endif
