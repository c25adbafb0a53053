// What each key, button and movement of the pointer does.
/* global element, saveState, restoreState */
/* exported connectControls */

const ZOOM_STEP = 1.5;
const PAN_STEP = 80;
const LONG_NUDGE = 8;
const LONGEST_CLICK = 3;
const REST_MILLISECONDS = 200;

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Copies the crosshair's pixel: as "x,y" for a text editor, and as two cells for a spreadsheet.
 * @param {Viewer} viewer
 * @param {ClipboardEvent} event
 */
function copyPixel(viewer, event) {
    if (!event.clipboardData)
        return;
    const [x, y] = viewer.coordinates();
    event.clipboardData.setData("text/plain", `${x},${y}`);
    event.clipboardData.setData("text/html", `<table><tr><td>${x}</td><td>${y}</td></tr></table>`);
    event.preventDefault();
    element("copied", HTMLOutputElement).value = `copied ${x},${y}`;
}

/**
 * @param {Viewer} viewer
 * @param {Gallery} gallery
 * @returns {Record<string, () => void>} by key; a button names its key in `data-key`
 */
function listActions(viewer, gallery) {
    return {
        "Escape": () => {
            if (viewer.isOpen) {
                saveState(viewer, gallery);
                history.pushState(null, "");
            }
            gallery.noteScroll();
            const { scroll } = gallery;
            viewer.close();
            gallery.show("", scroll);
            gallery.panels[viewer.table.panel].focus({ preventScroll: true });
        },
        "[": () => viewer.open(gallery.neighbor(viewer.table, -1)),
        "]": () => viewer.open(gallery.neighbor(viewer.table, 1)),
        "+": () => viewer.zoom(ZOOM_STEP),
        "=": () => viewer.zoom(ZOOM_STEP),
        "-": () => viewer.zoom(1 / ZOOM_STEP),
        "0": () => viewer.fitPath(),
        "1": () => viewer.fitScreen(),
        "2": () => viewer.fitConstruction(),
        "a": () => viewer.pan([-PAN_STEP, 0]),
        "d": () => viewer.pan([PAN_STEP, 0]),
        "w": () => viewer.pan([0, -PAN_STEP]),
        "s": () => viewer.pan([0, PAN_STEP]),
        " ": () => viewer.playOrPause(),
        ",": () => viewer.seek(viewer.frame - 1),
        ".": () => viewer.seek(viewer.frame + 1),
        "Home": () => viewer.seek(0),
        "End": () => viewer.seek(Infinity),
        "c": () => {
            document.addEventListener("copy", (event) => copyPixel(viewer, event), { once: true });
            document.execCommand("copy");
        },
    };
}

/**
 * @param {Viewer} viewer
 * @param {Gallery} gallery
 * @param {Record<string, () => void>} actions
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was ours
 */
function takeKey(viewer, gallery, actions, { key: typed, target, shiftKey }) {
    const key = typed.length === 1 ? typed.toLowerCase() : typed;
    if (target === gallery.search && key !== "Escape")
        return false;
    if (key === "/") {
        gallery.search.select();
        gallery.search.focus();
        return true;
    }
    const isForControl = key === " " ? target instanceof Element && target.matches("button, [type=checkbox]")
        : key in ARROWS && target === viewer.slider;
    if (isForControl || !(viewer.isOpen || key === "Escape"))
        return false;
    if (key in ARROWS) {
        const pixels = shiftKey ? LONG_NUDGE : 1;
        viewer.nudge([ARROWS[key][0] * pixels, ARROWS[key][1] * pixels]);
    } else if (key in actions) {
        actions[key]();
    }
    return key in ARROWS || key in actions;
}

/**
 * @param {Viewer} viewer
 * @param {() => void} click
 */
function connectPointer(viewer, click) {
    const { canvas, camera } = viewer;
    /** @param {MouseEvent} event */
    const placeUnder = (event) => {
        const corner = canvas.getBoundingClientRect();
        return camera.toPicture([event.clientX - corner.left, event.clientY - corner.top]);
    };
    /** @type {Point} */
    let last = [0, 0];
    let dragged = Infinity; // a press from before a reload is no click
    let [rested, movedAt] = [viewer.pixel, -Infinity];
    /** @param {MouseEvent} event */
    const noteRest = ({ timeStamp }) => {
        if (timeStamp - movedAt >= REST_MILLISECONDS)
            rested = viewer.pixel;
        movedAt = timeStamp;
    };
    canvas.addEventListener("pointerdown", (event) => {
        if (event.button === 0)
            canvas.setPointerCapture(event.pointerId);
        last = [event.clientX, event.clientY];
        dragged = 0;
    });
    canvas.addEventListener("pointermove", (event) => {
        if (canvas.hasPointerCapture(event.pointerId)) {
            camera.pan([last[0] - event.clientX, last[1] - event.clientY]);
            dragged += Math.hypot(last[0] - event.clientX, last[1] - event.clientY);
            last = [event.clientX, event.clientY];
        }
        noteRest(event);
        viewer.pointAt(placeUnder(event));
    });
    // The pixels that the pointer crosses on its way to a button are not the one that was meant.
    canvas.addEventListener("pointerleave", (event) => {
        noteRest(event);
        viewer.pointAt(rested);
    });
    canvas.addEventListener("pointerup", (event) => {
        viewer.pointAt(placeUnder(event));
        rested = viewer.pixel;
    });
    canvas.addEventListener("click", () => dragged <= LONGEST_CLICK && click());
    canvas.addEventListener("wheel", (event) => {
        event.preventDefault();
        viewer.zoom(ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / 100)), placeUnder(event));
    }, { passive: false });
}

/** A double-click on a panel ends on whatever the large view has put there. That was not aimed at. */
function dropStrayClicks() {
    /** @type {EventTarget | null} */
    let first = null;
    document.addEventListener("click", (event) => {
        if (event.detail <= 1)
            first = event.target;
        else if (event.target !== first)
            event.stopPropagation();
    }, { capture: true });
}

/**
 * @param {Viewer} viewer
 * @param {Gallery} gallery
 */
function connectControls(viewer, gallery) {
    const actions = listActions(viewer, gallery);
    document.addEventListener("keydown", (event) => {
        const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
        if (!isShortcut && takeKey(viewer, gallery, actions, event))
            event.preventDefault();
    });
    viewer.canvas.addEventListener("copy", (event) => copyPixel(viewer, event));
    document.querySelectorAll("button").forEach(
        (button) => button.addEventListener("click", actions[button.dataset.key || ""]));
    viewer.slider.addEventListener("input", () => viewer.seek(viewer.slider.valueAsNumber));
    for (const id of ["others", "construction"])
        element(id, HTMLInputElement).addEventListener("change", () => viewer.draw());
    new ResizeObserver(() => viewer.draw()).observe(viewer.canvas);
    window.addEventListener("resize", () => viewer.fit(viewer.camera.fitted));
    window.addEventListener("popstate", () => restoreState(viewer, gallery));
    // A control that the mouse clicked hands the keys back, so that Space plays. A box takes them after its label.
    document.addEventListener("click", ({ detail, target }) => {
        if (detail && target instanceof Element && target.closest("button, label"))
            setTimeout(() => document.activeElement !== gallery.search && viewer.canvas.focus());
    });
    dropStrayClicks();
    connectPointer(viewer, actions.c);
}
