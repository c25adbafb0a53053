// Turns the contact sheet into the preview page. The other scripts come before this one.
/* global answerIfProbe, reloadOnChange, element, Viewer, Sheet, connectControls, saveState, restoreState */

function startPage() {
    /** @type {Baked} */
    const baked = JSON.parse(element("baked", HTMLScriptElement).text);
    if (!baked.tables.length) {
        reloadOnChange(() => undefined);
        return;
    }
    document.body.prepend(element("controls", HTMLTemplateElement).content);
    const viewer = new Viewer(baked);
    const sheet = new Sheet(baked.tables, (table) => {
        viewer.open(table);
        viewer.canvas.focus();
    });
    connectControls(viewer, sheet);
    restoreState(viewer, sheet);
    const save = () => saveState(viewer, sheet);
    let saving = 0;
    for (const type of ["keyup", "pointerup", "wheel"]) {
        document.addEventListener(type, () => {
            clearTimeout(saving);
            saving = setTimeout(save, 200);
        }, { passive: true });
    }
    reloadOnChange(save);
}

if (!answerIfProbe())
    document.addEventListener("DOMContentLoaded", startPage);
