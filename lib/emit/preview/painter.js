// Draws the large view. A path's dots sit in the middle of their pixels.
/* global placeOf, legAt */
/* exported Painter */

const INK = "#e8e8f0";
const GUIDE = "#9aa0b8";
const PAPER = "#14161f";
const LEAST_GRID_PITCH = 4;

class Painter {
    /**
     * @param {Baked} baked
     * @param {Camera} camera
     * @param {SVGImageElement | null} level
     */
    constructor(baked, camera, level) {
        this.baked = baked;
        this.camera = camera;
        this.level = level;
        this.pen = /** @type {CanvasRenderingContext2D} */ (camera.canvas.getContext("2d"));
    }

    /** @param {Point} place */
    middleOf([x, y]) {
        return this.camera.toCanvas([x + 0.5, y + 0.5]);
    }

    /** Clears the canvas, and draws the screen, the level and the grid. */
    drawBackdrop() {
        const { pen, level, camera } = this;
        const { canvas, zoom } = camera;
        canvas.width = canvas.clientWidth * devicePixelRatio;
        canvas.height = canvas.clientHeight * devicePixelRatio;
        pen.scale(devicePixelRatio, devicePixelRatio);
        pen.font = `12px ${getComputedStyle(canvas).fontFamily}`;
        pen.imageSmoothingEnabled = zoom < 1;
        const [width, height] = this.baked.screen;
        const [left, top] = camera.toCanvas([0, 0]);
        pen.fillStyle = "#232838";
        pen.fillRect(left, top, width * zoom, height * zoom);
        if (level) {
            pen.globalAlpha = 0.7;
            pen.drawImage(level, left, top + level.y.baseVal.value * zoom,
                level.width.baseVal.value * zoom, level.height.baseVal.value * zoom);
            pen.globalAlpha = 1;
        }
        pen.strokeStyle = "#4a5270";
        pen.strokeRect(left, top, width * zoom, height * zoom);
        this.drawGrid(left, this.baked.tables[0].yUp ? top + height * zoom : top);
    }

    /**
     * @param {number} originX
     * @param {number} originY
     */
    drawGrid(originX, originY) {
        const { clientWidth, clientHeight } = this.camera.canvas;
        const pitch = this.baked.grid * this.camera.zoom;
        if (pitch < LEAST_GRID_PITCH)
            return;
        this.pen.fillStyle = "#ffffff28";
        for (let x = originX % pitch; x < clientWidth; x += pitch)
            this.pen.fillRect(Math.round(x), 0, 1, clientHeight);
        for (let y = originY % pitch; y < clientHeight; y += pitch)
            this.pen.fillRect(0, Math.round(y), clientWidth, 1);
    }

    /**
     * @param {Point[]} places
     * @param {string} color
     */
    drawLine(places, color) {
        this.pen.strokeStyle = color;
        this.pen.beginPath();
        for (const place of places)
            this.pen.lineTo(...this.middleOf(place));
        this.pen.stroke();
    }

    /**
     * @param {Point} place
     * @param {number} radius in the page's pixels
     * @param {string} color
     * @param {string} [label]
     */
    drawDot(place, radius, color, label) {
        const pen = this.pen;
        const [x, y] = this.middleOf(place);
        pen.fillStyle = color;
        pen.beginPath();
        pen.arc(x, y, radius, 0, 2 * Math.PI);
        pen.fill();
        if (label) {
            pen.save();
            pen.strokeStyle = PAPER;
            pen.lineWidth = 3;
            pen.strokeText(label, x + 8, y - 8);
            pen.fillText(label, x + 8, y - 8);
            pen.restore();
        }
    }

    /**
     * @param {Table} table
     * @param {number} path
     */
    placesOf(table, path) {
        return Array.from({ length: table.rows },
            (_, frame) => placeOf(this.baked, table, path * table.rows + frame));
    }

    /** @param {Table} table */
    drawFaintly(table) {
        for (let path = 0; path < table.paths; path++)
            this.drawLine(this.placesOf(table, path), `${table.color}70`);
    }

    /** @param {Construction} arc */
    drawConstruction({ start, target, reference, circle }) {
        this.drawLine([start, target], GUIDE);
        this.pen.setLineDash([4, 4]);
        this.drawLine([[(start[0] + target[0]) / 2, (start[1] + target[1]) / 2], reference], GUIDE);
        if (circle) {
            this.drawLine([start, circle.center, target], GUIDE);
            this.pen.beginPath();
            this.pen.arc(...this.middleOf(circle.center), circle.radius * this.camera.zoom, 0, 2 * Math.PI);
            this.pen.stroke();
        }
        this.pen.setLineDash([]);
        if (circle)
            this.drawDot(circle.center, 3, INK, `center, angle ${circle.angle}\u00b0`);
        this.drawDot(reference, 3, INK, "reference point");
    }

    /**
     * Draws a table, with its marks and the bullet of one frame.
     * @param {Table} table
     * @param {number} frame
     * @param {boolean} withConstruction
     */
    drawChosen(table, frame, withConstruction) {
        this.drawFaintly(table);
        if (!table.paths)
            return;
        const places = this.placesOf(table, 0);
        for (const place of places)
            this.drawDot(place, 2, table.color);
        const leg = table.legs[legAt(table, frame)];
        if (withConstruction && leg && leg.construction)
            this.drawConstruction(leg.construction);
        for (const [name, at] of table.marks)
            this.drawDot(places[at], 4, INK, `${name}, frame ${at}`);
        for (let path = 0; path < table.paths; path++)
            this.drawDot(placeOf(this.baked, table, path * table.rows + frame), path ? 3 : 6, table.color);
    }

    /** @param {Point} pixel */
    drawCrosshair(pixel) {
        const { canvas, zoom } = this.camera;
        const [x, y] = this.middleOf(pixel);
        this.pen.fillStyle = "#ffffff50";
        this.pen.fillRect(Math.floor(x), 0, 1, canvas.clientHeight);
        this.pen.fillRect(0, Math.floor(y), canvas.clientWidth, 1);
        this.pen.strokeStyle = INK;
        this.pen.strokeRect(...this.camera.toCanvas(pixel), zoom, zoom);
    }
}
