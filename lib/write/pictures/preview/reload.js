// Reloads the page when its file changes, and says whether arcbake is still watching.
//
// A page that was opened from a disk may not read files. But it may open itself in a hidden frame.
// That copy sends back the file's stamp and date, and stops before it has loaded the rest.
/* exported answerIfProbe, reloadOnChange */

const PROBE_NAME = "arcbake-probe";
const PROBE_MILLISECONDS = 300;
const UNANSWERED_MILLISECONDS = 1500;
// --watch renews the file's date every 2 seconds, so even a killed watcher is missed.
const STOPPED_MILLISECONDS = 5000;
const LOCAL_HOSTS = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]", "[::]"];

function readStamp() {
    return document.documentElement.dataset.stamp;
}

/** @returns {boolean} whether this copy of the page is only a probe */
function answerIfProbe() {
    if (window.name !== PROBE_NAME)
        return false;
    window.parent.postMessage({ stamp: readStamp(), date: Date.parse(document.lastModified) }, "*");
    window.stop();
    return true;
}

// No cache has seen this address. A plain reload is not enough: a server's dates count whole
// seconds, so it may call the second of two quick saves unchanged.
function freshAddress() {
    return `${location.href.split(/[?#]/)[0]}?${Date.now()}`;
}

/** @param {boolean} isWatched */
function showWatched(isWatched) {
    const line = document.getElementById("live");
    const text = isWatched ? "Live: each save shows here."
        : "Not live: these paths may be old. Start arcbake --watch again.";
    if (!line || line.textContent === text)
        return;
    line.textContent = text;
    line.classList.toggle("stopped", !isWatched);
    line.hidden = false;
}

/** @param {() => void} saveState */
function reloadOnChange(saveState) {
    if (location.protocol !== "file:" && !LOCAL_HOSTS.includes(location.hostname))
        return;
    let probe = document.createElement("iframe");
    let timer = 0;
    let date = Date.parse(document.lastModified);
    const showDate = () => showWatched(Date.now() - date < STOPPED_MILLISECONDS);
    const sendProbe = () => {
        probe.remove();
        probe = document.createElement("iframe");
        probe.name = PROBE_NAME;
        probe.hidden = true;
        probe.src = freshAddress();
        document.body.append(probe);
        timer = setTimeout(() => {
            showDate();
            sendProbe();
        }, UNANSWERED_MILLISECONDS);
    };
    window.addEventListener("message", (event) => {
        if (event.source !== probe.contentWindow)
            return;
        clearTimeout(timer);
        if (event.data.stamp === readStamp()) {
            date = event.data.date;
            showDate();
            timer = setTimeout(sendProbe, PROBE_MILLISECONDS);
        } else {
            saveState();
            location.replace(freshAddress() + location.hash);
        }
    });
    showDate();
    timer = setTimeout(sendProbe, PROBE_MILLISECONDS);
}
