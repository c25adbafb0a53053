// Turns the gallery into the preview page. The other scripts come before this one.
/* global answerIfProbe, reloadOnChange, element, Viewer, Gallery, connectControls, saveState, restoreState */

function startPage() {
    /** @type {Baked} */
    const baked = JSON.parse(element("baked", HTMLScriptElement).text);
    if (!baked.tables.length) {
        reloadOnChange(() => undefined);
        return;
    }
    document.body.prepend(element("controls", HTMLTemplateElement).content);
    const viewer = new Viewer(baked);
    const gallery = new Gallery(baked.tables, (table) => {
        viewer.open(table);
        viewer.canvas.focus();
    });
    connectControls(viewer, gallery);
    restoreState(viewer, gallery);
    const save = () => saveState(viewer, gallery);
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
