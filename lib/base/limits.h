/* Every limit on what a run may ask for. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

/* The shot list's fuzz target refuses large runs early, to try more of them. */
#ifdef FUZZ_SMALL_RUNS
enum { MAX_FRAMES = 127, MAX_SAMPLES = 600 };
#else
enum { MAX_FRAMES = 32767, MAX_SAMPLES = 16000000 };
#endif

enum {
    MAX_PATHS = 65535,
    MAX_MARKS = 65535,       /* of one run */
    MAX_WAYPOINTS = 1000000, /* of one path's routes and splines */
    MAX_COORDINATE = 1000000,
    MIN_DIRECTIONS = 16, /* of a volley */
    MAX_DIRECTIONS = 256,
    MAX_REACH = 1023,
    MAX_NAME = 200,
    MAX_COLUMNS = 16384,
    MAX_CELL_BYTES = 64 * 1024,
    MAX_INPUT_BYTES = 64 * 1024 * 1024,
    MAX_TEMPLATE_FILES = 4096,
    MAX_REPORTED = 20, /* errors, and warnings likewise */
};

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 224 };

/* In one XML file. A map's tile data counts toward none of them but the depth. */
enum {
    MAX_XML_DEPTH = 256,
    MAX_XML_ELEMENTS = 500000,
    MAX_XML_ENTITIES = 10000,
    MAX_XML_EXPANSION = 8 * 1024 * 1024, /* bytes that entities add */
    MAX_XML_DECLARED_ATTRIBUTES = 256,
    MAX_XML_NAMESPACE = 1024, /* bytes */
    MAX_XML_MEMORY = 160 * 1024 * 1024,
};

/* In one drawing of either kind. */
enum {
    MAX_DRAWN_SETTINGS = 64, /* on one shape, stop or group */
    MAX_STOPS = 2000,
    MAX_SCALE = 1000000,
};

enum {
    STOP_REACH = 8,           /* pixels from a stop to a route that it applies to */
    MAX_STOP_TRIALS = 200000, /* times in a run that a stop lies beside a piece of a route */
};

/* In one Tiled map. */
enum {
    MAX_MAP_POINTS = 1000000,
    MAX_TEMPLATE_BYTES = 64 * 1024 * 1024, /* counted again at each use */
};

/* In one SVG drawing, with all that `use` copies. */
enum {
    MAX_SVG_POINTS = 1000000,
    MAX_SVG_DEPTH = 256,
    MAX_SVG_COPIES = 500000, /* elements */
    MAX_SVG_COPIED_BYTES = 16 * 1024 * 1024,
    MAX_STYLE_RULES = 100000, /* that hide, show or move things */
};

#endif
