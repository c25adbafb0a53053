/* The custom properties of a Tiled map that are settings: those with names such as arc_speed. */
#ifndef READ_TILED_TMX_PROPERTIES_H
#define READ_TILED_TMX_PROPERTIES_H

#include "read/drawn/typed.h"
#include "read/drawn/xml.h"

/* Adds the settings of a map, group, layer or object, with the members of its class-typed
 * properties. Each gets the distance and the leniency of `like`. */
bool tmx_gather(const xml_element *owner, typed_setting like, typed_list *settings, diag *report);

bool tmx_has_settings(const xml_element *owner);

/* Notes that the first setting anywhere inside `part` is ignored, if there is one. */
void tmx_ignore_within(const xml_element *part, const char *cause, diag *report);

#endif
