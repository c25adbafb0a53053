/* Ninja and CMake allow no comment that could sign a depfile, so it is known by its whole shape. */
#ifndef ARCBAKE_DEPFILE_SHAPE_H
#define ARCBAKE_DEPFILE_SHAPE_H

#include <stdbool.h>

bool depfile_recognize(const char *path);

#endif
