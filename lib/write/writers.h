/* The writers that the unit tests call by name. The command finds them through formats.h. */
#ifndef WRITE_WRITERS_H
#define WRITE_WRITERS_H

#include "write/format.h"

writer emit_csv, emit_info, emit_svg, emit_raw, emit_bank, emit_ids_header, emit_c_source;

#endif
