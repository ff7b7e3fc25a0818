/** @import { Child } from "#page/dom.js" */
/** @import { Model } from "#page/model.js" */
import { byId, el, fill } from "#page/dom.js";
import { Sections } from "#page/sections.js";

/** The column of sections beside the tree. */
export class Panel {
  #shown = "";
  #isPressed = false;

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.sections = new Sections(model);
    const panel = byId("panel");
    panel.addEventListener("click", (event) => this.#follow(event));
    // A live tree would replace a link between the press and the release.
    panel.addEventListener("pointerdown", () => {
      this.#isPressed = true;
    });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => {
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
      this.sections.showMore(more);
      this.#shown = "";
      this.model.changed();
    }
  }

  #paint() {
    const { frame, selected, key, replay } = this.model;
    const wanted = [frame, replay.ticks[frame], selected, key].join();
    if (wanted === this.#shown || this.#isPressed) return;
    this.#shown = wanted;
    const { sections } = this;
    show("selection", sections.selection());
    show("findings", sections.findings());
    show("shared", sections.shared());
    show("events", sections.events());
    show("snapshots", sections.snapshots());
    show("blackboard", sections.blackboard());
    show("visits", sections.visits());
  }
}

/**
 * Fills a section, or hides it. The keyboard's focus stays on the link that had it.
 * @param {string} id
 * @param {{ title: string, count?: number, content: Child[] } | null} section
 */
function show(id, section) {
  const details = byId(id);
  details.hidden = !section;
  if (!section) return;
  const [summary, body] = details.children;
  const count = section.count?.toLocaleString("en-US");
  fill(summary, [section.title, count && el("span", { class: "count" }, count)]);
  const focused = [...body.querySelectorAll("button")].indexOf(
    /** @type {HTMLButtonElement} */ (document.activeElement),
  );
  fill(body, section.content);
  body.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
}
