// The contact sheet's panels: finding one by name, and choosing one.
/* global element */
/* exported Sheet */

class Sheet {
    /**
     * @param {Table[]} tables
     * @param {(table: Table) => void} choose
     */
    constructor(tables, choose) {
        this.tables = tables;
        this.matches = tables;
        this.search = element("search", HTMLInputElement);
        this.panels = Array.from(document.querySelectorAll("figure"));
        this.panels.forEach((panel, index) => {
            const open = () => choose(this.matches.find((table) => table.panel === index) || tables[0]);
            panel.tabIndex = 0;
            panel.setAttribute("role", "button");
            panel.addEventListener("click", open);
            panel.addEventListener("keydown", (event) => event.key === "Enter" && open());
        });
        this.search.addEventListener("input", () => this.filter());
        this.search.addEventListener("keydown", (event) => {
            const exact = this.matches.find((table) => table.name.toLowerCase() === this.wanted());
            if (event.key === "Enter" && this.matches.length)
                choose(exact || this.matches[0]);
        });
        this.animateOnlyThoseInView();
    }

    /** A name's spaces and hyphens have become _. */
    wanted() {
        return this.search.value.trim().toLowerCase().replace(/[ -]/g, "_");
    }

    filter() {
        const wanted = this.wanted();
        this.matches = this.tables.filter((table) => table.name.toLowerCase().includes(wanted));
        const shown = new Set(this.matches.map((table) => table.panel));
        this.panels.forEach((panel, index) => { panel.hidden = !shown.has(index); });
        element("found", HTMLOutputElement).value = `${this.matches.length} of ${this.tables.length}`;
    }

    /**
     * The match that is so many after a table, or before it.
     * @param {Table} table
     * @param {number} count
     */
    neighbor(table, count) {
        const index = this.matches.indexOf(table) + count + this.matches.length;
        return this.matches[index % this.matches.length] || table;
    }

    animateOnlyThoseInView() {
        const observer = new IntersectionObserver((changes) => {
            for (const { target, isIntersecting } of changes) {
                const picture = target.querySelector("svg");
                if (picture)
                    picture[isIntersecting ? "unpauseAnimations" : "pauseAnimations"]();
            }
        });
        this.panels.forEach((panel) => observer.observe(panel));
    }
}
