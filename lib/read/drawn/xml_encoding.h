/* An XML file's encoding is named by its byte order mark, or else by its declaration, as in <?xml
 * version="1.0" encoding="Shift_JIS"?>. With neither, it is UTF-8. */
#ifndef READ_DRAWN_XML_ENCODING_H
#define READ_DRAWN_XML_ENCODING_H

#include "base/text.h"

/* Returns `file` if it is in UTF-8 already, or else `copy`, or null after reporting a fault. The
 * caller frees the copy's bytes, whatever the result. */
const source *xml_as_utf8(const source *file, source *copy, diag *report);

#endif
