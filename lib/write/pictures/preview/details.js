// The facts beside the large view. All text goes in as text, never as markup.
/* global positionOf, legAt */
/* exported element, showDetails */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type))
        throw new TypeError(`the page has no ${id}`);
    return found;
}

/**
 * Fills a list, unless it says the same already, so that text in it stays selected.
 * @param {string} id
 * @param {Facts} facts
 */
function showFacts(id, facts) {
    const list = element(id, HTMLDListElement);
    const words = facts.flat().map(String);
    if (list.textContent === words.join(""))
        return;
    list.replaceChildren(...words.map((word, i) => {
        const item = document.createElement(i % 2 ? "dd" : "dt");
        item.textContent = word;
        return item;
    }));
}

/** @param {number[]} values */
function rounded(...values) {
    return values.map((value) => Number(value.toFixed(3))).join(", ");
}

/**
 * What a path stores for a frame.
 * @param {Table} table
 * @param {number} frame
 */
function storedAt({ stored, raw, rows }, frame) {
    const [values, columns] = stored.length ? [stored, stored.length / rows] : [raw, 2];
    return values.slice(columns * frame, columns * (frame + 1));
}

/**
 * @param {Table} table
 * @returns {Facts}
 */
function describeSize({ samples, rows, layout, type, bytes }) {
    /** @type {Facts} */
    const size = [["format", type], ["bytes", bytes]];
    if (layout !== "xy")
        size.unshift(["layout", layout]);
    return samples.length ? size : [["frames", rows - 1], ...size];
}

/**
 * @param {Table} table
 * @param {number} frame
 * @returns {Facts}
 */
function describeFrame(table, frame) {
    const [sample] = table.samples;
    /** @type {Facts} */
    const facts = [["frame", frame],
        ["raw", (sample ? sample.stored : storedAt(table, frame)).join(", ")],
        ["position", rounded(...positionOf(table, frame))]];
    return table.headings.length ? [...facts, ["heading", table.headings[frame]]] : facts;
}

/**
 * @param {Construction} arc
 * @returns {Facts}
 */
function describeArc({ distance, bow, reference, circle }) {
    /** @type {Facts} */
    const round = circle ? [["angle", `${circle.angle}\u00b0`], ["radius", circle.radius],
        ["center", rounded(...circle.center)]] : [];
    return [["distance", distance], ...round, bow, ["reference point", rounded(...reference)]];
}

/**
 * @param {Table} table
 * @param {number} index
 * @returns {Facts}
 */
function describeLeg({ legs, settings }, index) {
    const { source, start, settings: own } = legs[index];
    /** @type {Facts} */
    const which = legs.length > 1 ? [["leg", `${index + 1} of ${legs.length}`]] : [];
    /** @type {Facts} */
    const from = start ? [["x0", start[0]], ["y0", start[1]]] : [];
    const shared = settings.filter(([column]) => !index || !["x0", "y0"].includes(column));
    return [["source", source], ...which, ...from, ...shared, ...own];
}

/**
 * All that a path stores, or the row behind each sample shot.
 * @param {Table} table
 */
function listStored(table) {
    if (!table.samples.length) {
        const rows = Array.from({ length: table.rows }, (_, frame) => storedAt(table, frame).join(","));
        return `stored: ${rows.join(" ")}`;
    }
    return table.samples.map(({ row, stored, frames, lift }, path) => {
        const [x, y] = positionOf(table, (path + 1) * table.rows - 1);
        const flight = `${rounded(x - table.start[0], y - table.start[1])} in ${frames} frames`;
        return `${flight}${lift ? `, lift ${lift}` : ""} (row ${row}: ${stored.join(",")})`;
    }).join("\n");
}

/** @type {Table | undefined} */
let tableInDetails;

/**
 * @param {Table} table
 * @param {number} frame
 */
function showDetails(table, frame) {
    if (table !== tableInDetails) {
        tableInDetails = table;
        element("name", HTMLHeadingElement).textContent = table.name;
        element("name", HTMLHeadingElement).style.color = table.color;
        showFacts("size", describeSize(table));
        showFacts("marks", table.marks.map(([name, at]) => [name, `frame ${at}`]));
        element("typed", HTMLElement).textContent = table.typed.join("\n");
        element("stored", HTMLElement).textContent = listStored(table);
    }
    const index = legAt(table, frame);
    const leg = table.legs[index];
    showFacts("values", describeFrame(table, frame));
    showFacts("arc", leg && leg.construction ? describeArc(leg.construction) : []);
    showFacts("settings", leg ? describeLeg(table, index) : []);
}
