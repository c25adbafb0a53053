// The large view of one table: what it shows, and all that can be done to it.
/* global Camera, Painter, element, showDetails, boundsOf, screenBounds, constructionBounds, flipIfUp, placeOf */
/* exported Viewer */

class Viewer {
    /** @param {Baked} baked */
    constructor(baked) {
        this.baked = baked;
        this.canvas = element("picture", HTMLCanvasElement);
        this.slider = element("frame", HTMLInputElement);
        this.camera = new Camera(this.canvas);
        const level = document.querySelector("image");
        this.painter = new Painter(baked, this.camera, level);
        this.table = baked.tables[0];
        this.frame = 0;
        /** @type {Point} the picture's pixel that is under the crosshair */
        this.pixel = [0, 0];
        this.isOpen = false;
        /** The request for the next animation frame, or 0 while paused. */
        this.playing = 0;
        window.addEventListener("load", () => this.draw()); // only then is the level sure to be there
    }

    /** @param {Table} table */
    open(table) {
        this.pause();
        this.table = table;
        this.frame = 0;
        this.isOpen = true;
        document.body.classList.add("enlarged");
        this.slider.max = String(table.rows - 1);
        const [x, y] = placeOf(this.baked, table, table.rows - 1);
        this.pixel = [Math.round(x), Math.round(y)];
        this.fitPath();
    }

    close() {
        this.pause();
        this.isOpen = false;
        document.body.classList.remove("enlarged");
    }

    draw() {
        if (!this.isOpen)
            return;
        const { painter, table } = this;
        const showsAll = element("others", HTMLInputElement).checked;
        painter.drawScene(table, this.frame, showsAll, element("construction", HTMLInputElement).checked);
        painter.drawCrosshair(this.pixel);
        showDetails(table, this.frame);
        this.slider.value = String(this.frame);
        element("pixel", HTMLOutputElement).value = this.coordinates().join(",");
    }

    /** The crosshair's pixel, as a shot list has it. */
    coordinates() {
        return flipIfUp(this.baked, this.table, this.pixel);
    }

    /** @param {[Point, Point] | null} bounds null keeps the view */
    fit(bounds) {
        if (bounds && this.isOpen)
            this.camera.fit(bounds);
        this.draw();
    }

    fitPath() {
        this.fit(boundsOf(this.baked, this.table));
    }

    fitScreen() {
        this.fit(screenBounds(this.baked));
    }

    fitConstruction() {
        element("construction", HTMLInputElement).checked = true;
        this.fit(constructionBounds(this.baked, this.table, this.frame));
    }

    /**
     * @param {number} factor
     * @param {Point} fixed
     */
    zoom(factor, fixed = this.camera.inView(this.pixel)) {
        this.camera.zoomBy(factor, fixed);
        this.draw();
    }

    /** @param {Point} distance */
    pan(distance) {
        this.camera.pan(distance);
        this.draw();
    }

    /** @param {Point} place */
    pointAt([x, y]) {
        this.pixel = [Math.floor(x), Math.floor(y)];
        this.draw();
    }

    /** @param {Point} pixels */
    nudge([dx, dy]) {
        const [x, y] = this.camera.inView(this.pixel);
        this.pixel = [x + dx, y + dy];
        this.camera.reveal(this.pixel);
        this.draw();
    }

    /** @param {number} frame */
    seek(frame) {
        this.pause();
        this.frame = Math.max(0, Math.min(Number(this.slider.max), frame));
        this.draw();
    }

    pause() {
        cancelAnimationFrame(this.playing);
        this.playing = 0;
        element("play", HTMLButtonElement).textContent = "Play";
    }

    playOrPause() {
        if (this.playing) {
            this.pause();
            return;
        }
        const [first, began] = [this.frame, performance.now()];
        const tick = () => {
            const played = Math.floor((performance.now() - began) * this.table.rate / 1000);
            this.frame = (first + played) % this.table.rows;
            this.playing = requestAnimationFrame(tick);
            this.draw();
        };
        element("play", HTMLButtonElement).textContent = "Pause";
        tick();
    }
}
