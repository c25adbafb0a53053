// Draws the large view. A path's dots sit in the middle of their pixels.
/* global Labels, PAPER, placeOf, pathsOf, flipIfUp, isKin, legAt */
/* exported Painter */

const INK = "#e8e8f0";
const LEAST_GRID_PITCH = 4;
/** More paths than this hide the level anyway, and are drawn as quick, thin lines. */
const MOST_OUTLINED = 100;
const MOST_LABELS = 40;
/** An opaque canvas is quicker to copy. */
const OPAQUE = { alpha: false };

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
        this.pen = /** @type {CanvasRenderingContext2D} */ (camera.canvas.getContext("2d", OPAQUE));
        /** A copy of all that stands still while the bullets fly, and what that was drawn from. */
        this.still = document.createElement("canvas");
        /** @type {unknown[]} */
        this.stillOf = [];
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
        const [left, top] = camera.toCanvas([0, this.baked.screenTop]);
        pen.fillStyle = "#0d0e15";
        pen.fillRect(0, 0, canvas.clientWidth, canvas.clientHeight);
        pen.fillStyle = "#232838";
        pen.fillRect(left, top, width * zoom, height * zoom);
        if (level) {
            pen.globalAlpha = 0.6;
            pen.drawImage(level, ...camera.toCanvas([0, level.y.baseVal.value]),
                level.width.baseVal.value * zoom, level.height.baseVal.value * zoom);
            pen.globalAlpha = 1;
        }
        pen.strokeStyle = "#4a5270";
        pen.strokeRect(left, top, width * zoom, height * zoom);
        this.drawGrid(...camera.toCanvas([0, this.baked.tables.some(({ yUp }) => yUp) ? height : 0]));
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
     * Strokes the pen's path over a dark outline, so that it shows on a pale level as on a dark one.
     * @param {string} color
     * @param {number} width
     */
    strokeOutlined(color, width) {
        Object.assign(this.pen, { strokeStyle: PAPER, lineWidth: width + 2, lineJoin: "round" }).stroke();
        Object.assign(this.pen, { strokeStyle: color, lineWidth: width }).stroke();
    }

    /** @param {Point[][]} lines become the pen's path */
    trace(lines) {
        const { zoom } = this.camera;
        const [left, top] = this.middleOf([0, 0]);
        this.pen.beginPath();
        for (const line of lines)
            line.forEach(([x, y], i) => this.pen[i ? "lineTo" : "moveTo"](left + x * zoom, top + y * zoom));
    }

    /**
     * @param {Point} place
     * @param {number} radius in the page's pixels
     * @param {string} color
     */
    drawDot(place, radius, color) {
        this.pen.beginPath();
        this.pen.arc(...this.middleOf(place), radius, 0, 2 * Math.PI);
        Object.assign(this.pen, { strokeStyle: PAPER, lineWidth: 2, fillStyle: color }).stroke();
        this.pen.fill();
    }

    /** @param {Table[]} tables */
    drawPaths(tables) {
        for (const table of tables) {
            this.trace(pathsOf(this.baked, table));
            if (tables.length > MOST_OUTLINED)
                Object.assign(this.pen, { strokeStyle: `${table.color}90`, lineWidth: 1 }).stroke();
            else
                this.strokeOutlined(table.color, 1.5);
        }
    }

    /**
     * @param {Table} table
     * @param {Construction} arc
     * @returns {[Point, string][]} the places that need a label
     */
    drawConstruction(table, arc) {
        const [start, target, reference] = [arc.start, arc.target, arc.reference]
            .map((point) => flipIfUp(this.baked, table, point));
        /** @type {[Point, string][]} */
        const named = [[reference, "reference point"], [start, "start"], [target, "target"]];
        this.trace([[start, target]]);
        this.strokeOutlined(INK, 1.5);
        const guides = [[/** @type {Point} */ ([(start[0] + target[0]) / 2, (start[1] + target[1]) / 2]), reference]];
        this.pen.setLineDash([6, 4]);
        if (arc.circle) {
            const center = flipIfUp(this.baked, table, arc.circle.center);
            guides.push([start, center, target]);
            named.unshift([center, `center, angle ${arc.circle.angle}\u00b0`]);
            this.pen.beginPath();
            this.pen.arc(...this.middleOf(center), arc.circle.radius * this.camera.zoom, 0, 2 * Math.PI);
            this.strokeOutlined(INK, 1.5);
        }
        this.trace(guides);
        this.strokeOutlined(INK, 1.5);
        this.pen.setLineDash([]);
        return named;
    }

    /**
     * Draws all but the bullets. The chosen table's labels come first, and the others' names take the room left.
     * @param {Table} table
     * @param {Table[]} others
     * @param {Construction | undefined} arc
     */
    drawStill(table, others, arc) {
        this.drawBackdrop();
        this.drawPaths(others);
        const named = arc ? this.drawConstruction(table, arc) : [];
        this.drawPaths([table]);
        const [places] = pathsOf(this.baked, table);
        for (const place of places)
            this.drawDot(place, 2.5, table.color);
        for (const [name, at] of table.marks)
            named.push([places[at], `${name}, frame ${at}`]);
        for (const [place] of named)
            this.drawDot(place, 4, INK);
        const labels = new Labels(this.pen, [this.camera.canvas.clientWidth, this.camera.canvas.clientHeight]);
        for (const [place, text] of named)
            labels.add(this.middleOf(place), text, INK);
        for (const other of others) {
            const point = [1, 0.5, 0.75, 0.25, 0]
                .map((part) => this.middleOf(placeOf(this.baked, other, Math.round(part * (other.rows - 1)))))
                .find((at) => labels.isInView(at));
            if (point && labels.taken.length < MOST_LABELS)
                labels.add(point, other.name, other.color, others.length > MOST_OUTLINED ? 1 : 6);
        }
    }

    /**
     * Draws a table with the rest of its fan or list, and their bullets in one frame.
     * @param {Table} table
     * @param {number} frame
     * @param {boolean} withOthers
     * @param {boolean} withConstruction
     */
    drawScene(table, frame, withOthers, withConstruction) {
        const { canvas, x, y, zoom } = this.camera;
        const leg = table.legs[legAt(table, frame)];
        const arc = withConstruction && leg ? leg.construction : undefined;
        // Sample shots have no place in the level. One direction of a volley shares the volley's settings.
        const others = this.baked.tables.filter((other) => !other.samples.length && other.settings !== table.settings);
        const kin = others.filter((other) => isKin(table, other));
        const stillOf = [table, arc, withOthers, x, y, zoom, canvas.clientWidth, canvas.clientHeight,
            devicePixelRatio, document.readyState];
        if (!canvas.clientWidth || !canvas.clientHeight)
            return;
        if (stillOf.some((value, i) => value !== this.stillOf[i])) {
            this.stillOf = stillOf;
            this.drawStill(table, withOthers ? others : kin, arc);
            Object.assign(this.still, { width: canvas.width, height: canvas.height });
            /** @type {CanvasRenderingContext2D} */ (this.still.getContext("2d", OPAQUE)).drawImage(canvas, 0, 0);
        }
        this.pen.drawImage(this.still, 0, 0, canvas.width / devicePixelRatio, canvas.height / devicePixelRatio);
        for (const shown of kin.length > MOST_OUTLINED ? [table] : [...kin, table]) {
            for (let path = 0; path < shown.paths; path++) {
                const place = placeOf(this.baked, shown, path * shown.rows + Math.min(frame, shown.rows - 1));
                this.drawDot(place, shown === table && !path ? 6 : 3.5, shown.color);
            }
        }
    }

    /** @param {Point} pixel */
    drawCrosshair(pixel) {
        const { canvas, zoom } = this.camera;
        const [x, y] = this.middleOf(pixel);
        for (const [color, aside] of /** @type {[string, number][]} */ ([["#00000050", 1], ["#ffffff50", 0]])) {
            this.pen.fillStyle = color;
            this.pen.fillRect(Math.floor(x) + aside, 0, 1, canvas.clientHeight);
            this.pen.fillRect(0, Math.floor(y) + aside, canvas.clientWidth, 1);
        }
        this.pen.beginPath();
        this.pen.rect(...this.camera.toCanvas(pixel), zoom, zoom);
        this.strokeOutlined(INK, 1);
    }
}
