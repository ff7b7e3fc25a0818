/** @import { Model } from "#page/model.js" */
/** @import { Section } from "#page/parts.js" */
import { assertions } from "#page/assertions.js";
import { blackboard } from "#page/blackboard.js";
import { byId, el, fill } from "#page/dom.js";
import { events, visits } from "#page/events.js";
import { findings } from "#page/findings.js";
import { claims } from "#page/handover.js";
import { showMore } from "#page/parts.js";
import { selection } from "#page/selection.js";
import { shared, snapshots } from "#page/sharing.js";
import { allKeys, chosenKey } from "#page/uses.js";
import { counted } from "#page/words.js";

/** @typedef {Record<string, (model: Model) => Section | null>} Sections */

/**
 * These stay in view, however far the others are scrolled.
 * @type {Sections}
 */
const PINNED = { selection, chosenKey };

/**
 * From top to bottom, by the ID of their elements. A section is null when it has nothing to say.
 * @type {Sections}
 */
const SECTIONS = {
  events,
  claims,
  assertions,
  findings,
  snapshots,
  shared,
  blackboard,
  visits,
  allKeys,
};

/** The column of sections beside the tree. */
export class Panel {
  #shown = "";
  #chosen = { selected: 0, key: -1 };
  #isPressed = false;

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    const panel = byId("panel");
    byId("pinned").prepend(...shells(PINNED));
    byId("sections").prepend(...shells(SECTIONS));
    panel.addEventListener("click", (event) => this.#follow(event));
    // A live tree would replace a link between the press and the release.
    panel.addEventListener("pointerdown", () => {
      this.#isPressed = true;
    });
    // The browser's own menu swallows the release.
    for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
      addEventListener(type, () => {
        if (this.#isPressed) model.changed();
        this.#isPressed = false;
      });
    }
    model.onChange(() => this.#paint());
  }

  /** @param {Event} event */
  #follow(event) {
    const link = /** @type {Element} */ (event.target).closest("button");
    const { node, key, frame, more } = link?.dataset ?? {};
    if (node) this.model.select(Number(node));
    if (key) this.model.toggleKey(Number(key));
    if (frame) this.model.seek(Number(frame));
    if (more) {
      showMore(more);
      this.#shown = "";
      this.model.changed();
    }
  }

  #paint() {
    const { frame, selected, key, query, replay } = this.model;
    const wanted = [replay.stamp(frame), selected, key, query].join();
    if (wanted === this.#shown || this.#isPressed) return;
    this.#shown = wanted;
    for (const [id, section] of Object.entries({ ...PINNED, ...SECTIONS })) {
      show(id, section(this.model));
    }
    if (key >= 0 && key !== this.#chosen.key) bringIntoView("chosenKey");
    else if (selected && selected !== this.#chosen.selected) bringIntoView("selection");
    this.#chosen = { selected, key };
  }
}

/** @param {Sections} sections */
function shells(sections) {
  return Object.keys(sections).map((id) =>
    el("details", { id, open: "", hidden: "" }, el("summary", {}), el("div", {})),
  );
}

/** @param {string} id of a pinned section */
function bringIntoView(id) {
  byId(id).toggleAttribute("open", true);
  byId(id).scrollIntoView({ block: "start" });
  // It takes room from the list below, where the reader may just have followed a link.
  byId("sections").querySelector(":focus")?.scrollIntoView({ block: "nearest" });
}

/**
 * Fills a section, or hides it. The keyboard's focus stays on the link that had it.
 * @param {string} id
 * @param {Section | null} section
 */
function show(id, section) {
  const details = byId(id);
  details.hidden = !section;
  if (!section) return;
  const [summary, body] = details.children;
  const count = section.count !== undefined && counted(section.count);
  fill(summary, [section.title, count && el("span", { class: "count" }, count)]);
  const focused = [...body.querySelectorAll("button")].indexOf(
    /** @type {HTMLButtonElement} */ (document.activeElement),
  );
  fill(body, section.content);
  body.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
}
