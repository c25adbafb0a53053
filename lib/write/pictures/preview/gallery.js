// The gallery's panels: finding one by name, and choosing one.
/* global element, tableNamed, recordGallery */
/* exported Gallery, indexAmong */

/**
 * Where a table is in a list, or else its volley if it is one direction of that.
 * @param {Table[]} tables
 * @param {Table} table
 */
function indexAmong(tables, table) {
    return tables.includes(table) ? tables.indexOf(table) : tables.findIndex(({ panel }) => panel === table.panel);
}

class Gallery {
    /**
     * @param {Table[]} tables
     * @param {(table: Table) => void} enlarge
     */
    constructor(tables, enlarge) {
        /** @param {Table} table */
        const choose = (table) => {
            this.noteScroll();
            if (this.isShown())
                recordGallery(this.scroll);
            enlarge(table);
        };
        /** How far the page was scrolled when it last showed every panel. */
        this.scroll = 0;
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

    isShown() {
        return !document.body.classList.contains("enlarged");
    }

    noteScroll() {
        if (this.isShown() && this.matches.length === this.tables.length)
            this.scroll = scrollY;
    }

    /**
     * @param {string} text what to search for; "" shows every panel
     * @param {number} scroll
     */
    show(text, scroll) {
        this.search.value = text;
        this.filter();
        this.scroll = scroll;
        scrollTo(0, text ? 0 : scroll);
    }

    /** A name's spaces and hyphens have become _. */
    wanted() {
        return this.search.value.trim().toLowerCase().replace(/[ -]/g, "_");
    }

    filter() {
        this.noteScroll();
        const wanted = this.wanted();
        this.matches = this.tables.filter((table) => table.name.toLowerCase().includes(wanted));
        const named = tableNamed(this.tables, wanted);
        if (named && !this.matches.includes(named))
            this.matches.unshift(named);
        const shown = new Set(this.matches.map((table) => table.panel));
        this.panels.forEach((panel, index) => { panel.hidden = !shown.has(index); });
        element("found", HTMLOutputElement).value = `${this.matches.length} of ${this.tables.length}`;
    }

    /**
     * The match that is so many after a table, or before it. With no other match, every table counts.
     * @param {Table} table
     * @param {number} count
     */
    neighbor(table, count) {
        const tables = this.matches.length > 1 ? this.matches : this.tables;
        return tables[(indexAmong(tables, table) + count + tables.length) % tables.length];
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
