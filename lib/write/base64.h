/* A file as base64, for a data: address. The C library has no call for this. */
#ifndef WRITE_BASE64_H
#define WRITE_BASE64_H

#include "base/text.h"
#include "write/sink.h"

void base64_write(const source *file, sink *out);

#endif
