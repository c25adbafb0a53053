/* Tells a misspelt setting from a name of the user's own, in files that may hold both. */
#ifndef SPEC_MISSPELT_H
#define SPEC_MISSPELT_H

#include "spec/settings.h"

/* No name that starts like this is taken for a setting. */
#define OWN_PREFIX "note_"
#define IF_OWN_COLUMN "if the column is your own, start its name with " OWN_PREFIX

/* Finds the setting that `typed` was most likely meant for: height for "hieght" and apex for
 * "leg_apx", but none for "weight". */
bool misspelt_setting(const char *typed, field *meant);

/* Whether `typed` starts with leg_, as only the stored spelling of a setting may. */
bool misspelt_is_reserved(const char *typed);

#endif
