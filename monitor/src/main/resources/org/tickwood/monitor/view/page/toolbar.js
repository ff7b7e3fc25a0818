/** @import { Model } from "#page/model.js" */
import { byId, fill, iconButton, setText } from "#page/dom.js";
import { badge } from "#page/parts.js";
import { Status } from "#page/records.js";
import { counted, plural, short } from "#page/words.js";

/** The top of the page: what is shown, the search, and the buttons for the whole tree. */
export class Toolbar {
  #search = /** @type {HTMLInputElement} */ (byId("search"));

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    const theme = storage()?.getItem("theme");
    if (theme) document.documentElement.dataset.theme = theme;
    const { title, origin } = model.tree.outline;
    document.title = `${title || short(origin)} – Tickwood`;
    byId("title").textContent = title;
    byId("origin").textContent = `${short(origin)} · ${plural(model.tree.size, "node")}`;
    byId("origin").title = origin;
    fill(byId("tools"), [
      iconButton("fit", "Fit the tree (f)", () => model.fit()),
      iconButton("unfold", "Unfold all (u)", () => model.unfoldAll()),
      iconButton("fold", "Fold to an overview (o)", () => model.foldToOverview()),
      iconButton("turn", "Sideways, top down or compact (r)", () => model.turn()),
      iconButton("theme", "Light or dark (t)", () => this.switchTheme()),
      iconButton("keys", "Shortcuts and symbols (?)", () => this.showHelp()),
    ]);
    const statuses = Object.values(Status).filter((status) => status !== Status.IDLE);
    fill(
      byId("legend"),
      statuses.map((status) => badge(status)),
    );
    this.#search.addEventListener("input", () => this.#find());
    this.#search.addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.nextMatch(event.shiftKey ? -1 : 1);
    });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => model.changed());
    model.onChange(() => this.#paint());
  }

  switchTheme() {
    const { dataset } = document.documentElement;
    const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    dataset.theme = (dataset.theme ?? usual) === "dark" ? "light" : "dark";
    storage()?.setItem("theme", dataset.theme);
    this.model.changed();
  }

  showHelp() {
    /** @type {HTMLDialogElement} */ (byId("help")).showModal();
  }

  startSearch() {
    this.#search.focus();
    this.#search.select();
  }

  clearSearch() {
    this.#search.value = "";
    this.#find();
  }

  /** @param {number} step 1 or -1 */
  nextMatch(step) {
    const { matches, selected } = this.model;
    const uids = step > 0 ? [...matches] : [...matches].reverse();
    if (uids.length) this.model.select(uids.find((uid) => (uid - selected) * step > 0) ?? uids[0]);
  }

  #find() {
    this.model.search(this.#search.value);
  }

  #paint() {
    const { matches, selected } = this.model;
    const place = matches.has(selected) ? `${[...matches].indexOf(selected) + 1} of ` : "";
    setText("matches", this.#search.value.trim() ? `${place}${counted(matches.size)}` : "");
  }
}

/** Another tree loads the page anew, which must not cost the reader's choices. */
function storage() {
  try {
    return sessionStorage;
  } catch {
    // The browser is set to let pages keep nothing.
    return undefined;
  }
}
