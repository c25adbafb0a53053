// What each key, button and movement of the pointer does.
/* global element */
/* exported connectControls */

const ZOOM_STEP = 1.5;
const PAN_STEP = 80;
const LONG_NUDGE = 8;
const LONGEST_CLICK = 3;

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
 * @param {Sheet} sheet
 * @returns {Record<string, () => void>} by key; a button names its key in `data-key`
 */
function listActions(viewer, sheet) {
    return {
        "Escape": () => {
            viewer.close();
            sheet.panels[viewer.table.panel].focus();
        },
        "[": () => viewer.open(sheet.neighbor(viewer.table, -1)),
        "]": () => viewer.open(sheet.neighbor(viewer.table, 1)),
        "+": () => viewer.zoom(ZOOM_STEP),
        "=": () => viewer.zoom(ZOOM_STEP),
        "-": () => viewer.zoom(1 / ZOOM_STEP),
        "0": () => viewer.fitPath(),
        "1": () => viewer.fitScreen(),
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
 * @param {Sheet} sheet
 * @param {Record<string, () => void>} actions
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was ours
 */
function takeKey(viewer, sheet, actions, { key, target, shiftKey }) {
    if (target === sheet.search && key !== "Escape")
        return false;
    if (key === "/") {
        sheet.search.select();
        sheet.search.focus();
        return true;
    }
    const isForControl = key === " " ? target instanceof HTMLButtonElement || target instanceof HTMLInputElement
        : key in ARROWS && target === viewer.slider;
    if (!viewer.isOpen || isForControl)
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
    let dragged = 0;
    canvas.addEventListener("pointerdown", (event) => {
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
        viewer.pointAt(placeUnder(event));
    });
    canvas.addEventListener("pointerup", (event) => {
        viewer.pointAt(placeUnder(event));
        if (dragged <= LONGEST_CLICK)
            click();
    });
    canvas.addEventListener("wheel", (event) => {
        event.preventDefault();
        viewer.zoom(ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / 100)), placeUnder(event));
    }, { passive: false });
}

/**
 * @param {Viewer} viewer
 * @param {Sheet} sheet
 */
function connectControls(viewer, sheet) {
    const actions = listActions(viewer, sheet);
    document.addEventListener("keydown", (event) => {
        const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
        if (!isShortcut && takeKey(viewer, sheet, actions, event))
            event.preventDefault();
    });
    viewer.canvas.addEventListener("copy", (event) => copyPixel(viewer, event));
    document.querySelectorAll("button").forEach(
        (button) => button.addEventListener("click", actions[button.dataset.key || ""]));
    viewer.slider.addEventListener("input", () => viewer.seek(viewer.slider.valueAsNumber));
    for (const id of ["others", "construction"])
        element(id, HTMLInputElement).addEventListener("change", () => viewer.draw());
    new ResizeObserver(() => viewer.draw()).observe(viewer.canvas);
    connectPointer(viewer, actions.c);
}
