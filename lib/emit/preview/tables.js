// Reading the baked tables. Nothing on the page works a curve out again.
/* exported positionOf, placeOf, flipIfUp, boundsOf, legAt */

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
 * Turns the user's coordinates into the picture's, or back.
 * @param {Baked} baked
 * @param {Table} table
 * @param {Point} point
 * @returns {Point}
 */
function flipIfUp(baked, table, [x, y]) {
    return [x, table.yUp ? baked.screen[1] - y : y];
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
 * @param {Baked} baked
 * @param {Table} table
 * @returns {[Point, Point]} the top left and the bottom right of its paths, or else of the screen
 */
function boundsOf(baked, table) {
    if (!table.paths)
        return [[0, 0], baked.screen];
    const low = placeOf(baked, table, 0);
    const high = placeOf(baked, table, 0);
    for (let row = 0; row < table.paths * table.rows; row++) {
        placeOf(baked, table, row).forEach((value, axis) => {
            low[axis] = Math.min(low[axis], value);
            high[axis] = Math.max(high[axis], value);
        });
    }
    return [low, high];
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
