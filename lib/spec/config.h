/* A config file: `key = value` lines, with the options' names as keys, and # comments. */
#ifndef SPEC_CONFIG_H
#define SPEC_CONFIG_H

#include "spec/layer.h"
#include "spec/text.h"

/* Reads decoded text, which it cuts up in place. */
bool config_read(source *file, layer *settings, diag *report);

#endif
