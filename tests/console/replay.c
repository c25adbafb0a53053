/* Flies every path of every group, and reports each frame for check_replay.py to check. */
#include "console.h"

#include "groups.h" /* written by check_replay.py: GROUPS, and what they hold */

static ArcPool pool;
static ARC_SLOTS(80) slots;
static ArcSprite sprites[ARC_MAX_SPRITES];

static const ArcPath *path_of(const group *tables, ArcU16 id)
{
    return tables->bank ? ARC_getPath(tables->bank, id) : tables->paths[id];
}

static void report_five(const char *kind, ArcS32 a, ArcS32 b, ArcS32 c, ArcS32 d, ArcS32 e)
{
    say(kind);
    say_number(a);
    say_number(b);
    say_number(c);
    say_number(d);
    say_number(e);
    end_line();
}

static void follow(const ArcPath *path, ArcU16 id)
{
    ArcCursor cursor;
    ArcU16 flip = random_below(4);
    if (!ARC_startCursor(&cursor, path, 100000L, -70000L, flip))
        return;
    report_five("follow", id, flip, 100000L, -70000L, 0);
    for (ArcBool landed = 0;; landed = ARC_stepCursor(&cursor)) {
        /* Of a very long path, the two ends are enough. */
        if (cursor.frame < 200 || cursor.frames - cursor.frame < 3)
            report_five("cursor", cursor.frame, cursor.x, cursor.y, ARC_getCursorHeading(&cursor),
                        landed);
        if (landed)
            break;
    }
    /* Seeking must find the same frames again, and the last for one beyond it. */
    report_five("follow", id, flip, 100000L, -70000L, 0);
    for (ArcU16 frame = 0; frame <= cursor.frames; frame++) {
        if (frame >= 200 && cursor.frames - frame >= 3)
            continue;
        ARC_seekCursor(&cursor, (ArcU16)(frame ^ 5));
        ArcBool landed = ARC_seekCursor(&cursor, frame == cursor.frames ? 0xFFFF : frame);
        report_five("cursor", cursor.frame, cursor.x, cursor.y, ARC_getCursorHeading(&cursor),
                    landed);
    }
}

static void fire(const ArcPath *path, ArcU16 id)
{
    ArcLook look = ARC_LOOK(2, 3, id, 5, -7);
    ArcU16 flip = random_below(4);
    ArcS16 x = random_between(0, 319);
    ArcS16 y = random_between(0, 223);
    report_five("fire", id, flip, x, y, ARC_fire(&pool, path, x, y, flip, &look, id) != 0);
}

static void report_frame(ArcU16 frame)
{
    ArcS16 camera_x = (ArcS16)(frame & 63);
    ArcS16 camera_y = (ArcS16)(-(frame & 31));
    ARC_setCamera(&pool, camera_x, camera_y);
    ArcU16 count = ARC_updatePool(&pool, sprites, 0, ARC_MAX_SPRITES);
    for (const ArcSprite *entry = sprites; entry != sprites + count; entry++)
        report_five("sprite", entry->y, entry->size, entry->link, entry->attribute, entry->x);
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));) {
        ArcPoint at = ARC_getPosition(&pool, bullet);
        report_five("bullet", bullet->user, at.x, at.y, ARC_getHeading(&pool, bullet),
                    ARC_getFrame(&pool, bullet));
    }
    for (ArcBullet *bullet; (bullet = ARC_nextLanded(&pool));)
        report_five("landed", bullet->user, ARC_getEnding(bullet), 0, 0, 0);
    report_five("frame", camera_x, camera_y, 0, 0, 0);
}

static void play(const group *tables)
{
    for (ArcU16 id = 0; id < tables->count; id++)
        follow(path_of(tables, id), id);
    ARC_initPool(&pool, &slots);
    for (ArcU16 frame = 0; frame < tables->count || ARC_countBullets(&pool); frame++) {
        if (frame < tables->count)
            fire(path_of(tables, frame), frame);
        report_frame(frame);
    }
}

/* A bank with a wrong address, magic or version, and an id past its end. */
static void try_bad_banks(const ArcU8 *bank, ArcU16 count)
{
    static ArcU16 copy[24];
    ArcS32 accepted[2];
    for (ArcU16 spoiled = 0; spoiled < 2; spoiled++) {
        for (ArcU16 i = 0; i < 24; i++)
            ((volatile ArcU16 *)copy)[i] = ((const ArcU16 *)bank)[i];
        copy[spoiled << 1]++;
        accepted[spoiled] = ARC_getPath(copy, 0) != 0;
    }
    report_five("banks", ARC_isBank(bank + 1) || ARC_isBank(0), accepted[0], accepted[1],
                ARC_getPath(bank, count) || ARC_getAim(bank, 0) || ARC_getLob(bank, 0),
                ARC_getPath(bank, 0) != 0);
}

int main(void)
{
    for (ArcU16 index = 0; index < GROUP_COUNT; index++) {
        ARC_setPal(GROUPS[index].pal);
        report_five("group", index, 0, 0, 0, 0);
        play(&GROUPS[index]);
    }
    try_bad_banks(GROUPS[0].bank, GROUPS[0].count);
    return finish();
}
