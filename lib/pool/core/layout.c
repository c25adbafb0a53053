/* Holds arcbake_layout.h to the C types. It compiles to nothing. */
#include "../arcbake_collisions.h"
#include "../arcbake_layout.h"
#include "kind.h"

#ifdef __m68k__
/* A compile error here means that the offset of that name is out of date. */
#define ARC_CHECK_OFFSET(name, offset, type, field)                                                \
    typedef char arcOffsetOf_##name[__builtin_offsetof(type, field) == (offset) ? 1 : -1];
ARC_LAYOUT(ARC_CHECK_OFFSET)
#endif

typedef char arcEndings[ARC_ENDING_LANDED == ARC_LANDED && ARC_ENDING_EXPIRED == ARC_EXPIRED &&
                                ARC_ENDING_ESCAPED == ARC_ESCAPED && !ARC_FLYING && !ARC_KIND_NONE
                            ? 1
                            : -1];

/* A compile error here means that kind_rows.h has more rows than ARC_ROW_BITS can number. */
typedef char arcKinds[ARC_KINDS - 1 <= ARC_ROW_BITS ? 1 : -1];
