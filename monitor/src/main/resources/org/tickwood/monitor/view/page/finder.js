/** @import { Model } from "#page/model.js" */
/** @import { Query } from "#page/occurrences.js" */
/** @import { Replay } from "#page/replay.js" */
/** @import { Runs } from "#page/runs.js" */
import { byId, el, fill, iconButton, setText } from "#page/dom.js";
import { Occurrences } from "#page/occurrences.js";
import { counted } from "#page/words.js";

/** @type {Record<Query["kind"], string>} what can be found, with the key that finds the next */
export const KINDS = { failure: "x", "failed action": "a", halt: "h", error: "e", write: "w" };

/** Jumps to the next or previous failure, halt, error or write, of the selected node or of any. */
export class Finder {
  #kind = /** @type {HTMLSelectElement} */ (byId("sought"));
  /** @type {{ replay: Replay, name: string, occurrences: Occurrences } | undefined} */
  #index;
  /** @type {{ frame: number, step: number } | undefined} the latest search, if it found nothing */
  #miss;

  /**
   * @param {Model} model
   * @param {Runs} runs
   */
  constructor(model, runs) {
    this.model = model;
    this.runs = runs;
    const option = (/** @type {[string, string]} */ [kind, key]) =>
      el("option", { value: kind }, `${kind} (${key})`);
    fill(this.#kind, Object.entries(KINDS).map(option));
    this.#kind.addEventListener("change", () => model.changed());
    const button = (/** @type {"previous" | "next"} */ way, /** @type {number} */ step) =>
      Object.assign(
        iconButton(way, `Find the ${way} one`, () => this.find(this.#kind.value, step)),
        { id: `find-${way}` },
      );
    fill(byId("find"), [button("previous", -1), button("next", 1)]);
    let { key } = model;
    model.onChange(() => {
      if (model.key !== key && model.key >= 0) this.#kind.value = "write";
      key = model.key;
      this.#paint();
    });
  }

  /**
   * @param {string} kind one of KINDS
   * @param {number} step 1 or -1
   */
  find(kind, step) {
    const { model } = this;
    this.#kind.value = kind;
    const query = this.#query();
    const occurrences = this.#known(query) ?? new Occurrences(model.tree, query);
    this.#index = {
      replay: model.replay,
      name: JSON.stringify([query, model.replay.rewrites]),
      occurrences,
    };
    model.replay.scan(occurrences, occurrences.length);

    const { frames, nodes } = occurrences;
    const at =
      step > 0 ? d3.bisectRight(frames, model.frame) : d3.bisectLeft(frames, model.frame) - 1;
    this.#miss = at in frames ? undefined : { frame: model.frame, step };
    if (at in frames) {
      model.seek(frames[at]);
      model.reveal(nodes[at]);
    }
    model.changed();
  }

  /** @returns {Query} */
  #query() {
    const kind = /** @type {Query["kind"]} */ (this.#kind.value);
    const { tree, selected } = this.model;
    const key = kind === "write" ? this.model.key : -1;
    // From a node that only reads the key, the writes that matter are those of others.
    const narrows =
      key < 0 || tree.usersOf(key).writers.some((uid) => tree.isWithin(uid, selected));
    return { kind, node: narrows ? selected : 0, key };
  }

  /**
   * Nothing is gathered until the reader asks, so that a long trace opens at once.
   * @param {Query} query
   */
  #known(query) {
    const index = this.#index;
    const { replay } = this.model;
    const isCurrent =
      index?.replay === replay && index.name === JSON.stringify([query, replay.rewrites]);
    return isCurrent ? index.occurrences : undefined;
  }

  #paint() {
    const query = this.#query();
    const occurrences = this.#known(query);
    if (occurrences) this.model.replay.scan(occurrences, occurrences.length);
    byId("scope").textContent = this.#scope(query);
    setText("found", occurrences ? this.#outcome(occurrences) : "");
  }

  /** @param {Query} query */
  #scope({ kind, node, key }) {
    const { tree, replay } = this.model;
    const what = key < 0 ? "" : `of ${replay.keys[key]} `;
    if (!node) return `${what}in the tree`;
    const isWhole = kind !== "failure" && tree.children[node].length > 0;
    return `${what}${isWhole ? "in" : kind === "write" ? "by" : "of"} ${tree.node(node).name}`;
  }

  /** @param {Occurrences} occurrences */
  #outcome({ frames, nodes, query }) {
    const { frame, tree, proof, hasAllWrites } = this.model;
    const within = this.runs.all.length > 1 && !proof ? " in this run" : "";
    if (!frames.length) {
      const isKnown = query.kind !== "write" || hasAllWrites;
      return `${isKnown ? "There is none" : "None is recorded"}${within}.`;
    }
    const total = counted(frames.length);
    const at = d3.bisectLeft(frames, frame);
    const name = tree.node(nodes[at])?.name ?? "the host";
    const here =
      frames[at] === frame ? `${counted(at + 1)} of ${total}: ${name}.` : `${total} in all.`;
    if (this.#miss?.frame !== frame) return here;
    if (this.#miss.step < 0) return `${here} None is earlier${within}.`;
    // A live run may have gone on since the search.
    return frames[frames.length - 1] > frame ? here : `${here} None is later${within}.`;
  }
}
