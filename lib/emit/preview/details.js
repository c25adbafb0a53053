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
 * @param {[string, string | number][]} facts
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

/**
 * @param {Table} table
 * @param {number} frame
 * @returns {[string, string | number][]}
 */
function describeFrame(table, frame) {
    if (!table.paths)
        return [];
    /** @type {[string, string | number][]} */
    const facts = [["frame", frame],
        ["raw", table.raw.slice(2 * frame, 2 * frame + 2).join(", ")],
        ["position", positionOf(table, frame).map((value) => Number(value.toFixed(3))).join(", ")]];
    return table.headings.length ? [...facts, ["heading", table.headings[frame]]] : facts;
}

/**
 * @param {Table} table
 * @param {number} frame
 */
function showDetails(table, frame) {
    const title = element("name", HTMLHeadingElement);
    title.textContent = table.name;
    title.style.color = table.color;
    const index = legAt(table, frame);
    const leg = table.legs[index];
    /** @type {[string, string | number][]} */
    const size = [["format", table.type], ["bytes", table.bytes]];
    if (table.paths)
        size.unshift(["frames", table.rows - 1]);
    showFacts("size", size);
    showFacts("values", describeFrame(table, frame));
    showFacts("marks", table.marks.map(([name, at]) => [name, `frame ${at}`]));
    /** @type {[string, string][]} */
    const which = table.legs.length > 1 ? [["leg", `${index + 1} of ${table.legs.length}`]] : [];
    showFacts("settings", leg ? [["source", leg.source], ...which, ...table.settings, ...leg.settings] : []);
}
