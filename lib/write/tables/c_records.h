/* The records of generated C, such as mortar_lob, whose types are in arcbake_format.h. */
#ifndef WRITE_TABLES_C_RECORDS_H
#define WRITE_TABLES_C_RECORDS_H

#include "write/tables/c_arrays.h"

void c_write_records(const table_set *set, c_role role, sink *out);

/* Their bytes of ROM; 0 if no table has a record. */
size_t c_records_size(const table_set *set, c_role role);

#endif
