// Writes labels on the large view, each whole and clear of the others.
/* exported Labels, PAPER */

const PAPER = "#14161f";
const LABEL_HEIGHT = 16;
const LABEL_GAP = 8;

class Labels {
    /**
     * @param {CanvasRenderingContext2D} pen
     * @param {Point} size the canvas's, in the page's pixels
     */
    constructor(pen, size) {
        this.pen = pen;
        this.size = size;
        /** @type {{left: number, top: number, width: number}[]} */
        this.taken = [];
    }

    /** @param {Point} point */
    isInView(point) {
        return point.every((at, axis) => at >= 0 && at <= this.size[axis]);
    }

    /**
     * The nearest free spot, above or below a point and to either side.
     * @param {Point} point
     * @param {number} width
     * @param {number} lines how many lines away it may be
     */
    findSpot([x, y], width, lines) {
        for (let line = 0; line < lines; line++) {
            const away = LABEL_GAP + line * LABEL_HEIGHT;
            for (const top of [y - away - LABEL_HEIGHT, y + away]) {
                for (const wanted of [x + LABEL_GAP, x - LABEL_GAP - width]) {
                    const left = Math.max(0, Math.min(this.size[0] - width, wanted));
                    const isFree = this.taken.every((other) => Math.abs(other.top - top) >= LABEL_HEIGHT
                        || other.left >= left + width || left >= other.left + other.width);
                    if (isFree && top >= 0 && top + LABEL_HEIGHT <= this.size[1])
                        return { left, top, width };
                }
            }
        }
        return null;
    }

    /**
     * Labels a point, if that is in view and there is room.
     * @param {Point} point on the canvas
     * @param {string} text
     * @param {string} color
     * @param {number} lines how many lines away it may be
     */
    add(point, text, color, lines = 20) {
        const pen = this.pen;
        const spot = this.isInView(point)
            && this.findSpot(point, Math.min(this.size[0], pen.measureText(text).width + 6), lines);
        if (!spot)
            return;
        this.taken.push(spot);
        const { left, top, width } = spot;
        pen.strokeStyle = color;
        pen.lineWidth = 1;
        pen.beginPath();
        pen.moveTo(...point);
        pen.lineTo(Math.max(left, Math.min(left + width, point[0])), top > point[1] ? top : top + LABEL_HEIGHT);
        pen.stroke();
        pen.fillStyle = PAPER;
        pen.fillRect(left, top, width, LABEL_HEIGHT);
        pen.fillStyle = color;
        pen.fillText(text, left + 3, top + 12, width - 6);
    }
}
