#include "drawn/tmx_properties.h"

#include "spec/word.h"

#include <string.h>

static const char SETTING_PREFIX[] = "arc_";

/* What follows the prefix in a property's name, or null for any other element. */
static const char *setting_key(const xml_element *element)
{
    const char *name = xml_is(element, "property") ? xml_value(element, "name") : NULL;
    for (const char *prefix = SETTING_PREFIX; name && *prefix; prefix++)
        name = to_lower(*name) == *prefix ? name + 1 : NULL;
    return name;
}

/* The next property inside `part` that has a setting's name, in the file's order. The search starts
 * from `part` itself, and gives null at the end. */
static const xml_element *next_setting(const xml_element *at, const xml_element *part)
{
    do {
        if (at->first_child) {
            at = at->first_child;
            continue;
        }
        while (at != part && !at->next)
            at = at->parent;
        at = at == part ? NULL : at->next;
    } while (at && !setting_key(at));
    return at;
}

static bool has_type(const xml_element *property, const char *wanted)
{
    const char *type = xml_value(property, "type");
    return type && strcmp(type, wanted) == 0;
}

static const char *obstacle_of(const xml_element *property, const xml_element *properties)
{
    if (has_type(property, "class"))
        return "it is a class, and no member whose name starts with arc_ is set in it";
    for (; property != properties; property = property->parent)
        if (has_type(property, "list"))
            return "a list is not read; give one value, outside any list";
    return NULL;
}

static typed_setting as_typed(const xml_element *property, typed_setting like)
{
    const char *value = xml_value(property, "value");
    like.label = xml_value(property, "name");
    like.key = setting_key(property);
    like.value = value ? value : property->text;
    like.where = property->where;
    return like;
}

static bool gather(const xml_element *properties, bool members, typed_setting like,
                   typed_list *settings, diag *report)
{
    for (const xml_element *at = properties; (at = next_setting(at, properties));) {
        bool holds_settings = has_type(at, "class") && next_setting(at, at);
        if ((at->parent != properties) != members || holds_settings)
            continue;
        typed_setting typed = as_typed(at, like);
        typed.obstacle = obstacle_of(at, properties);
        typed.is_lenient |= members || typed.obstacle;
        if (!(members && typed_is_empty(&typed)) && !typed_add(settings, typed, report))
            return false;
    }
    return true;
}

/* Members come first, so that a property beats a member of the same name. */
bool tmx_gather(const xml_element *owner, typed_setting like, typed_list *settings, diag *report)
{
    const xml_element *properties = xml_child(owner, "properties");
    return !properties || (gather(properties, true, like, settings, report) &&
                           gather(properties, false, like, settings, report));
}

void tmx_ignore_within(const xml_element *part, const char *cause, diag *report)
{
    const xml_element *first = next_setting(part, part);
    if (!first)
        return;
    typed_setting typed = as_typed(first, (typed_setting){.is_lenient = true});
    typed_ignore(&typed, cause, report);
}
