/* The files of lib/write/pictures/preview, which the build embeds. */
#ifndef WRITE_PICTURES_PREVIEW_FILES_H
#define WRITE_PICTURES_PREVIEW_FILES_H

extern const char PREVIEW_STYLE[], PREVIEW_CONTROLS[], PREVIEW_SCRIPT[];

#endif
