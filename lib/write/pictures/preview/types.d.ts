// The data that preview_data.c writes into the page. Points are in the user's coordinates.

type Point = [number, number];

/** Each is a name and its value. */
type Facts = [string, string | number][];

interface Construction {
    start: Point;
    target: Point;
    reference: Point;
    distance: number;
    /** "lift" or "bend", and how far that takes the reference point from the chord's middle. */
    bow: [string, number];
    /** Absent if the arc was given a height, an apex or a bend. */
    circle?: { center: Point; radius: number; angle: number };
}

interface Leg {
    source: string;
    /** Each is a column's name and its value. */
    settings: [string, string][];
    frames: number;
    /** The first leg starts where the path does. */
    start?: Point;
    construction?: Construction;
}

/** One of the shots that show an aim or lob table. */
interface Sample {
    /** The row that it is flown from, and what that stores. */
    row: number;
    stored: Point;
    frames: number;
    lift: number;
}

interface Table {
    name: string;
    color: string;
    type: string;
    /** The index of its panel on the gallery. */
    panel: number;
    bytes: number;
    rate: number;
    /** Stored units in a pixel. */
    scale: number;
    start: Point;
    yUp: boolean;
    /** How many paths `raw` holds: 1, a volley's directions, or an aim or lob table's sample shots. */
    paths: number;
    rows: number;
    /** The x and the y of each row in turn, as the plain layout stores them. */
    raw: number[];
    /** What a path of another layout stores, row after row; else empty. */
    stored: number[];
    /** What its array is named for: "xy", "y_steps" and so on. */
    layout: string;
    samples: Sample[];
    /** The name of the list that it is in, or "". */
    list: string;
    /** The shot list's header and its own rows, as they were typed. */
    typed: string[];
    headings: number[];
    marks: [string, number][];
    play: string;
    settings: [string, string][];
    /** A bank holds none. */
    legs: Leg[];
}

interface Baked {
    screen: Point;
    /** The picture's row where the screen begins. It is 0, unless y is up and the level is under a drawing. */
    screenTop: number;
    grid: number;
    tables: Table[];
}
