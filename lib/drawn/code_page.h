/* The code pages that expat does not know, by the system's own tables: iconv, or Windows' calls. */
#ifndef DRAWN_CODE_PAGE_H
#define DRAWN_CODE_PAGE_H

#include <expat.h>

/* Expat's handler for an unknown encoding. A character may take one byte or two. */
int XMLCALL code_page_describe(void *unused, const char *name, XML_Encoding *encoding);

#endif
