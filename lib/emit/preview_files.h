/* The files of lib/emit/preview, which the build embeds. */
#ifndef EMIT_PREVIEW_FILES_H
#define EMIT_PREVIEW_FILES_H

extern const char PREVIEW_STYLE[], PREVIEW_CONTROLS[], PREVIEW_SCRIPT[];

#endif
