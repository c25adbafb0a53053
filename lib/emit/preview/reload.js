// Reloads the page when its file changes.
//
// A page that was opened from a disk may not read files. But it may open itself in a hidden frame.
// That copy sends back the stamp at the top of the file, and stops before it has loaded the rest.
/* exported answerIfProbe, reloadOnChange */

const PROBE_NAME = "arcbake-probe";
const PROBE_MILLISECONDS = 400;

function readStamp() {
    return document.documentElement.dataset.stamp;
}

/** @returns {boolean} whether this copy of the page is only a probe */
function answerIfProbe() {
    if (window.name !== PROBE_NAME)
        return false;
    window.parent.postMessage({ stamp: readStamp() }, "*");
    window.stop();
    return true;
}

/** @param {() => void} saveState */
function reloadOnChange(saveState) {
    const isLocal = location.protocol === "file:" || /^(localhost|127\.0\.0\.1)$/.test(location.hostname);
    if (!isLocal)
        return;
    let probe = document.createElement("iframe");
    window.addEventListener("message", (event) => {
        if (event.source === probe.contentWindow && event.data.stamp !== readStamp()) {
            saveState();
            location.reload();
        }
    });
    setInterval(() => {
        probe.remove();
        probe = document.createElement("iframe");
        probe.name = PROBE_NAME;
        probe.hidden = true;
        probe.src = location.href.split("#")[0];
        document.body.append(probe);
    }, PROBE_MILLISECONDS);
}
