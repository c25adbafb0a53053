// Keeps the view and the selection in the page's address, so that they outlast a reload.
/* global element */
/* exported saveState, restoreState */

const SWITCHES = ["others", "construction"];

/**
 * @param {Viewer} viewer
 * @param {Sheet} sheet
 */
function saveState({ isOpen, table, camera, pixel, frame, playing }, sheet) {
    const state = new URLSearchParams({ find: sheet.search.value, scroll: String(scrollY) });
    for (const id of SWITCHES)
        state.set(id, String(element(id, HTMLInputElement).checked));
    if (isOpen) {
        state.set("path", table.name);
        state.set("view", [camera.x, camera.y, camera.zoom, ...pixel].join(" "));
        state.set("frame", playing ? "playing" : frame && frame === table.rows - 1 ? "last" : String(frame));
    }
    history.replaceState(null, "", `#${state}`);
}

/**
 * @param {Viewer} viewer
 * @param {Sheet} sheet
 */
function restoreState(viewer, sheet) {
    const state = new URLSearchParams(location.hash.slice(1));
    sheet.search.value = state.get("find") || "";
    sheet.filter();
    scrollTo(0, Number(state.get("scroll")));
    for (const id of SWITCHES.filter((name) => state.has(name)))
        element(id, HTMLInputElement).checked = state.get(id) === "true";
    const table = viewer.baked.tables.find(({ name }) => name === state.get("path"));
    if (!table)
        return;
    viewer.open(table);
    viewer.canvas.focus();
    const view = (state.get("view") || "").split(" ").map(Number);
    if (view.length === 5 && view.every(Number.isFinite) && view[2] > 0) {
        [viewer.camera.x, viewer.camera.y, viewer.camera.zoom] = view;
        viewer.pixel = [view[3], view[4]];
    }
    const frame = state.get("frame");
    viewer.seek(frame === "last" ? Infinity : Math.floor(Number(frame)) || 0);
    if (frame === "playing")
        viewer.playOrPause();
}
