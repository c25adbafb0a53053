/* The region, and finding tables in a bank. A bank is used in place and never copied. */
#include "tables.h"
#include "arithmetic.h"

#define BANK_MAGIC 0x41524342UL /* "ARCB" */
#define RECORD_SHIFT 5

typedef struct {
    ArcU32 magic;
    ArcU16 version;
    ArcU16 count;
    ArcU32 size;
    ArcU32 checksum;
} ArcBankHeader;

ArcBool arc_palConsole;

void ARC_setPal(ArcBool pal)
{
    arc_palConsole = pal;
}

/* Adds `more` parts in `parts` on PAL, to nearest, and stops at the largest value that fits. */
static ArcS32 growOnPal(ArcS32 value, ArcU16 more, ArcU16 parts)
{
    if (!arc_palConsole)
        return value;
    ArcU32 size = arc_absLong(value);
    size += arc_mulLong(arc_divLong(size, parts), more) +
            arc_divideToNearest(arc_mulu(arc_remainder(size, parts), more), parts);
    return arc_withSign(ARC_LESSER(size, 0x7FFFFFFFU), value);
}

ArcS32 ARC_retimeSpeed(ArcS32 speed)
{
    return growOnPal(speed, 6 - 5, 5);
}

ArcS32 ARC_retimeGravity(ArcS32 gravity)
{
    return growOnPal(gravity, 6 * 6 - 5 * 5, 5 * 5);
}

ArcU16 ARC_retimeFrames(ArcU16 frames)
{
    return arc_palConsole ? (ArcU16)arc_divideToNearest(arc_mulu(frames, 5), 6) : frames;
}

ArcBool ARC_isBank(const void *bank)
{
    if (!bank || ((ArcAddress)bank & 1))
        return 0;
    const ArcBankHeader *header = (const ArcBankHeader *)bank;
    return header->magic == BANK_MAGIC && header->version == ARC_FORMAT;
}

static const ArcTable *findRecord(const void *bank, ArcU16 id, ArcU16 firstTag, ArcU16 lastTag)
{
    if (!ARC_isBank(bank) || id >= ((const ArcBankHeader *)bank)->count)
        return 0;
    ArcAddress records = (ArcAddress)bank + sizeof(ArcBankHeader);
    const ArcTable *table = (const ArcTable *)(records + ((ArcU32)id << RECORD_SHIFT));
    return table->tag >= firstTag && table->tag <= lastTag ? table : 0;
}

const ArcPath *ARC_getPath(const void *bank, ArcU16 id)
{
    return (const ArcPath *)findRecord(bank, id, ARC_TAG_PIXEL, ARC_TAG_FIX32);
}

const ArcAim *ARC_getAim(const void *bank, ArcU16 id)
{
    return (const ArcAim *)findRecord(bank, id, ARC_TAG_AIM, ARC_TAG_AIM);
}

const ArcVolley *ARC_getVolley(const void *bank, ArcU16 id)
{
    return (const ArcVolley *)findRecord(bank, id, ARC_TAG_VOLLEY, ARC_TAG_VOLLEY);
}

const ArcLob *ARC_getLob(const void *bank, ArcU16 id)
{
    return (const ArcLob *)findRecord(bank, id, ARC_TAG_LOB, ARC_TAG_LOB);
}
