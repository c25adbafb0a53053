// Which part of the picture the large view shows.
/* exported Camera */

const LEAST_ZOOM = 1 / 4096;
const MOST_ZOOM = 64;
const MOST_FITTED_ZOOM = 8;
const FIT_MARGIN = 48;

class Camera {
    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.canvas = canvas;
        /** The place that is in the middle of the canvas. */
        this.x = 0;
        this.y = 0;
        /** The page's pixels for one of the picture's. */
        this.zoom = 1;
        /** @type {[Point, Point] | null} what was last fitted, until the view is moved */
        this.fitted = null;
    }

    /**
     * @param {Point} place
     * @returns {Point}
     */
    toCanvas([x, y]) {
        return [(x - this.x) * this.zoom + this.canvas.clientWidth / 2,
            (y - this.y) * this.zoom + this.canvas.clientHeight / 2];
    }

    /**
     * @param {Point} point
     * @returns {Point}
     */
    toPicture([x, y]) {
        return [(x - this.canvas.clientWidth / 2) / this.zoom + this.x,
            (y - this.canvas.clientHeight / 2) / this.zoom + this.y];
    }

    /** @param {[Point, Point]} bounds */
    fit(bounds) {
        const [low, high] = bounds;
        this.fitted = bounds;
        this.x = (low[0] + high[0]) / 2;
        this.y = (low[1] + high[1]) / 2;
        this.zoom = Math.max(LEAST_ZOOM, Math.min(MOST_FITTED_ZOOM,
            (this.canvas.clientWidth - 2 * FIT_MARGIN) / (high[0] - low[0]),
            (this.canvas.clientHeight - 2 * FIT_MARGIN) / (high[1] - low[1])));
    }

    /** @param {Point} distance in the page's pixels */
    pan([dx, dy]) {
        if (dx || dy)
            this.fitted = null;
        this.x += dx / this.zoom;
        this.y += dy / this.zoom;
    }

    /**
     * @param {number} factor
     * @param {Point} fixed the place that stays where it is on the canvas
     */
    zoomBy(factor, fixed) {
        const before = this.toCanvas(fixed);
        this.zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, this.zoom * factor));
        this.fitted = null;
        const after = this.toCanvas(fixed);
        this.pan([after[0] - before[0], after[1] - before[1]]);
    }

    /**
     * @param {Point} place
     * @returns {Point} that place if it is in view, or else the pixel in the middle
     */
    inView(place) {
        const [x, y] = this.toCanvas(place);
        const isShown = x >= 0 && y >= 0 && x <= this.canvas.clientWidth && y <= this.canvas.clientHeight;
        return isShown ? place : [Math.floor(this.x), Math.floor(this.y)];
    }

    /**
     * Pans just far enough to show a place.
     * @param {Point} place
     */
    reveal(place) {
        const [x, y] = this.toCanvas(place);
        /** @type {(at: number, size: number) => number} */
        const beyond = (at, size) => at - Math.max(FIT_MARGIN, Math.min(size - FIT_MARGIN, at));
        this.pan([beyond(x, this.canvas.clientWidth), beyond(y, this.canvas.clientHeight)]);
    }
}
