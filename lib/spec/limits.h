/* Every limit on what a run may ask for. */
#ifndef SPEC_LIMITS_H
#define SPEC_LIMITS_H

enum {
    MAX_FRAMES = 32767,
    MAX_PATHS = 65535,
    MAX_SAMPLES = 16000000,
    MAX_COORDINATE = 1000000,
    MAX_REACH = 1023,
    MAX_NAME = 200,
    MAX_COLUMNS = 16384,
    MAX_CELL_BYTES = 64 * 1024,
    MAX_INPUT_BYTES = 64 * 1024 * 1024,
    MAX_REPORTED = 20, /* errors, and warnings likewise */
};

#endif
