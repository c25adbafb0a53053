/* A config file: `key = value` lines, with the options' names as keys, and # comments. */
#ifndef READ_LISTS_CONFIG_H
#define READ_LISTS_CONFIG_H

#include "base/text.h"
#include "spec/choices.h"

/* Reads decoded text, which it cuts up in place. */
bool config_read(source *file, choices *settings, diag *report);

#endif
