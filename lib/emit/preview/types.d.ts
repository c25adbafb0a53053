// The data that preview_data.c writes into the page. Places are in the picture's pixels, y down.

type Point = [number, number];

interface Construction {
    start: Point;
    target: Point;
    reference: Point;
    /** Absent if the arc was given a height, an apex or a bend. */
    circle?: { center: Point; radius: number; angle: number };
}

interface Leg {
    source: string;
    /** Each is a column's name and its value. */
    settings: [string, string][];
    frames: number;
    construction?: Construction;
}

interface Table {
    name: string;
    color: string;
    type: string;
    /** The index of its panel on the contact sheet. */
    panel: number;
    bytes: number;
    rate: number;
    /** Stored units in a pixel. */
    scale: number;
    /** In the user's coordinates. */
    start: Point;
    yUp: boolean;
    /** How many paths `raw` holds: 1, a volley's directions, or 0 in an aim or lob table. */
    paths: number;
    rows: number;
    /** The x and the y of each row in turn, as they are stored. */
    raw: number[];
    headings: number[];
    marks: [string, number][];
    play: string;
    settings: [string, string][];
    /** A bank holds none. */
    legs: Leg[];
}

interface Baked {
    screen: Point;
    grid: number;
    tables: Table[];
}
