// Keeps the view and the selection in the page's address, so that they outlast a reload, and Back works.
/* global element, tableNamed, indexAmong */
/* exported recordGallery, saveState, restoreState */

const SWITCHES = ["others", "construction"];

function listFocusable() {
    return Array.from(document.querySelectorAll("button, input, canvas, figure"));
}

/**
 * Leaves the whole gallery in the browser's history, for Back to return to.
 * @param {number} scroll
 */
function recordGallery(scroll) {
    history.replaceState(null, "", `#scroll=${scroll}`);
    history.pushState(null, "");
}

/**
 * @param {Viewer} viewer
 * @param {Gallery} gallery
 */
function saveState({ baked, isOpen, table, camera, pixel, frame, playing }, gallery) {
    const { value, selectionStart, selectionEnd } = gallery.search;
    gallery.noteScroll();
    const state = new URLSearchParams({ find: value, caret: `${selectionStart} ${selectionEnd}`,
        scroll: String(gallery.scroll),
        focus: String(listFocusable().findIndex((item) => item === document.activeElement)) });
    for (const id of SWITCHES)
        state.set(id, String(element(id, HTMLInputElement).checked));
    if (isOpen) {
        state.set("path", table.name);
        state.set("index", String(indexAmong(baked.tables, table)));
        state.set("fitted", (camera.fitted || []).flat().join(" "));
        state.set("view", [camera.x, camera.y, camera.zoom, ...pixel].join(" "));
        state.set("frame", playing ? "playing" : frame && frame === table.rows - 1 ? "last" : String(frame));
    }
    history.replaceState(null, "", `#${state}`);
}

/**
 * @param {Viewer} viewer
 * @param {URLSearchParams} state
 */
function restoreView(viewer, state) {
    const { tables } = viewer.baked;
    // A path that was renamed is found by its place in the list.
    const table = tableNamed(tables, state.get("path")) || tables[Number(state.get("index") || -1)];
    if (!table)
        return;
    viewer.open(table);
    viewer.canvas.focus();
    const view = (state.get("view") || "").split(" ").map(Number);
    if (view.length === 5 && view.every(Number.isFinite) && view[2] > 0) {
        [viewer.camera.x, viewer.camera.y, viewer.camera.zoom] = view;
        viewer.pixel = [view[3], view[4]];
    }
    const box = (state.get("fitted") || "").split(" ").map(Number);
    viewer.camera.fitted = box.length === 4 && box.every(Number.isFinite) ? [[box[0], box[1]], [box[2], box[3]]] : null;
    const frame = state.get("frame");
    viewer.seek(frame === "last" ? Infinity : Math.floor(Number(frame)) || 0);
    if (frame === "playing")
        viewer.playOrPause();
}

/**
 * @param {Viewer} viewer
 * @param {Gallery} gallery
 */
function restoreState(viewer, gallery) {
    const state = new URLSearchParams(location.hash.slice(1));
    history.scrollRestoration = "manual";
    viewer.close();
    gallery.show(state.get("find") || "", Number(state.get("scroll")));
    for (const id of SWITCHES.filter((name) => state.has(name)))
        element(id, HTMLInputElement).checked = state.get(id) === "true";
    restoreView(viewer, state);
    const focused = listFocusable()[Number(state.get("focus") || -1)];
    if (focused instanceof HTMLElement)
        focused.focus({ preventScroll: true });
    const [from, to] = (state.get("caret") || "0 0").split(" ").map(Number);
    gallery.search.setSelectionRange(from, to);
}
