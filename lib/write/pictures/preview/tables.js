// Reading the baked tables. Nothing on the page works a curve out again.
/* exported positionOf, placeOf, flipIfUp, pathsOf, isKin, tableNamed, legAt */
/* exported boundsOf, screenBounds, constructionBounds */

/**
 * A row's position in the user's coordinates.
 * @param {Table} table
 * @param {number} row
 * @returns {Point}
 */
function positionOf(table, row) {
    return [table.start[0] + table.raw[2 * row] / table.scale,
        table.start[1] + table.raw[2 * row + 1] / table.scale];
}

/**
 * Turns the user's coordinates into the picture's, or back. With y up, row 0 is the screen's bottom
 * row, or the top row of a level that a drawing was made on.
 * @param {Baked} baked
 * @param {Table} table
 * @param {Point} point
 * @returns {Point}
 */
function flipIfUp(baked, table, [x, y]) {
    return [x, table.yUp ? (baked.screenTop || baked.screen[1] - 1) - y : y];
}

/**
 * A row's place in the picture.
 * @param {Baked} baked
 * @param {Table} table
 * @param {number} row
 */
function placeOf(baked, table, row) {
    return flipIfUp(baked, table, positionOf(table, row));
}

/**
 * The places of each of a table's paths.
 * @param {Baked} baked
 * @param {Table} table
 */
function pathsOf(baked, table) {
    return Array.from({ length: table.paths }, (_, path) =>
        Array.from({ length: table.rows }, (_, frame) => placeOf(baked, table, path * table.rows + frame)));
}

/**
 * Whether two tables are shown together, as those of one fan or one list are.
 * @param {Table} one
 * @param {Table} other
 */
function isKin(one, other) {
    return one.panel === other.panel || (one.list !== "" && one.list === other.list);
}

/**
 * The table of a name, in any case. For "needle_5" that may be the volley needle, with direction 5 first.
 * @param {Table[]} tables
 * @param {string | null} name
 * @returns {Table | undefined}
 */
function tableNamed(tables, name) {
    /** @param {string} wanted */
    const find = (wanted) => tables.find((table) => table.name === wanted)
        || tables.find((table) => table.name.toLowerCase() === wanted.toLowerCase());
    const [, stem = "", digits] = /^(.+)_(\d+)$/.exec(name || "") || [];
    const [exact, whole, first] = [find(name || ""), find(stem), Number(digits)];
    if (exact || !whole || whole.paths < 2 || first >= whole.paths)
        return exact;
    /** @type {<T>(items: T[]) => T[]} */
    const turned = (items) => {
        const at = items.length / whole.paths * first;
        return items.slice(at).concat(items.slice(0, at));
    };
    // The construction is direction 0's.
    const legs = first ? whole.legs.map((leg) => ({ ...leg, start: undefined, construction: undefined })) : whole.legs;
    return { ...whole, name: `${whole.name}_${first}`, legs,
        raw: turned(whole.raw), headings: turned(whole.headings), samples: turned(whole.samples) };
}

/**
 * @param {Point[]} places
 * @returns {[Point, Point]} their top left and their bottom right
 */
function boxAround(places) {
    /** @type {(pick: (a: number, b: number) => number) => Point} */
    const corner = (pick) => places.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]);
    return [corner(Math.min), corner(Math.max)];
}

/**
 * The box around a table's paths, and around the rest of its fan or list.
 * @param {Baked} baked
 * @param {Table} table
 */
function boundsOf(baked, table) {
    const kin = baked.tables.filter((other) => isKin(table, other));
    return boxAround(kin.flatMap((other) => pathsOf(baked, other).flatMap(boxAround)));
}

/**
 * @param {Baked} baked
 * @returns {[Point, Point]}
 */
function screenBounds({ screen, screenTop }) {
    return [[0, screenTop], [screen[0], screenTop + screen[1]]];
}

/**
 * The box around a path, and around the whole construction of a frame's leg.
 * @param {Baked} baked
 * @param {Table} table
 * @param {number} frame
 */
function constructionBounds(baked, table, frame) {
    const leg = table.legs[legAt(table, frame)];
    if (!leg || !leg.construction)
        return boundsOf(baked, table);
    const { start, target, reference, circle } = leg.construction;
    const points = [start, target, reference];
    if (circle) {
        const { center: [x, y], radius } = circle;
        points.push([x - radius, y - radius], [x + radius, y + radius]);
    }
    return boxAround(pathsOf(baked, table)[0].concat(points.map((point) => flipIfUp(baked, table, point))));
}

/**
 * The index of the leg that a frame belongs to.
 * @param {Table} table
 * @param {number} frame
 */
function legAt(table, frame) {
    const fromEnd = table.rows - 1 - frame;
    let left = table.play === "reverse" ? fromEnd : table.play === "yoyo" ? Math.min(frame, fromEnd) : frame;
    let index = 0;
    for (; index + 1 < table.legs.length && left > table.legs[index].frames; index++)
        left -= table.legs[index].frames;
    return index;
}
