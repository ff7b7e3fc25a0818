/** @import { Child } from "#page/dom.js" */
/** @import { Model } from "#page/model.js" */
/** @import { Proof } from "#page/records.js" */
/** @import { Timeline } from "#page/timeline.js" */
import { runName } from "#page/assertions.js";
import { decode } from "#page/base64.js";
import { byId, el, fill, setText } from "#page/dom.js";
import { Replay } from "#page/replay.js";
import { counted } from "#page/words.js";

/** To unfold the way to more of an assertion's nodes would unfold most of the tree. */
const MOST_REVEALED = 8;

/** Shows a run that the prover has found in place of the page's own, under a bar that says so. */
export class Player {
  /** @type {{ replay: Replay, frame: number, selected: number } | undefined} the way back */
  #aside;
  /** @type {Proof | null} */
  #described = null;

  /**
   * @param {Model} model
   * @param {Timeline} timeline
   */
  constructor(model, timeline) {
    this.model = model;
    byId("panel").addEventListener("click", (event) => {
      const number = /** @type {Element} */ (event.target).closest("button")?.dataset.proof;
      if (!number) return;
      this.show(Number(number));
      model.playing = false;
      model.seek(0);
      timeline.togglePlay();
    });
    byId("back").addEventListener("click", () => {
      this.show(0);
      byId("diagram").focus();
    });
    model.onChange(() => this.#paint());
  }

  /** Which of the tree's proofs is shown, from 1; else 0. */
  get number() {
    const { proof, tree } = this.model;
    return proof ? tree.proofs.indexOf(proof) + 1 : 0;
  }

  /** @param {number} number 0, or any that no proof has, goes back to the page's own run */
  show(number) {
    const { model } = this;
    const proof = model.tree.proofs[number - 1] ?? null;
    if (proof === model.proof) return;
    if (!model.proof) {
      const { replay, frame, follows, selected } = model;
      this.#aside = { replay, frame: follows ? Infinity : frame, selected };
    }
    if (proof?.run) {
      const replay = new Replay(model.tree);
      replay.append(decode(proof.run.records));
      model.show(replay, proof);
      this.#pointAt(proof);
    } else if (this.#aside) {
      model.show(this.#aside.replay);
      model.seek(this.#aside.frame);
      model.select(this.#aside.selected);
    }
  }

  /** @param {Proof} proof */
  #pointAt({ nodes, run }) {
    const { model } = this;
    if (!run?.culprit) {
      model.select(0);
      for (const uid of nodes.slice(0, MOST_REVEALED).reverse()) model.reveal(uid);
      return;
    }
    // Of a subtree's uses, the finding is about the one nearest to where the run goes wrong.
    const { tree } = model;
    const within = (/** @type {number} */ top) => nodes.find((uid) => tree.isWithin(uid, top));
    model.select(tree.lineage(run.culprit).map(within).find(Boolean) ?? 0);
    model.reveal(run.culprit);
  }

  #paint() {
    const { proof, frame, replay } = this.model;
    byId("proof").hidden = !proof;
    if (proof && proof !== this.#described) this.#describe(proof);
    this.#described = proof;
    if (!proof) return;
    const progress = `Tick ${counted(frame + 1)} of ${counted(replay.lastTick + 1)}.`;
    setText("progress", frame < replay.lastTick ? progress : `${progress} ${this.#ending(proof)}`);
  }

  /** @param {Proof} proof */
  #describe(proof) {
    const own = this.#aside?.replay;
    const place = own?.ending === null || own?.length ? "real run" : "tree";
    setText("back", `← Back to the ${place}`);
    /** @type {Child[]} */
    const subject =
      "verdict" in proof
        ? [el("code", {}, proof.text)]
        : ["the finding ", el("code", {}, proof.rule)];
    const name = runName(proof);
    const lead = name === "example" ? "An example of " : "A counterexample to ";
    fill(byId("subject"), ["verdict" in proof ? lead : "The run behind ", ...subject]);
    byId("proof").className = name === "example" ? "success" : "is-error";
    setText(
      "caveat",
      proof.run?.sketch
        ? "The prover found this run; nothing recorded it. It has no times or values, and a subtree that does not matter answers as a whole."
        : "The prover found this run; nothing recorded it. The engine played it with stubs for your leaves.",
    );
  }

  /** @param {Proof} proof */
  #ending(proof) {
    const { culprit = 0, repeatsFrom = 0 } = proof.run ?? {};
    if (repeatsFrom) return `From here the run repeats for ever from tick ${counted(repeatsFrom)}.`;
    if (culprit)
      return `The run stops where it goes wrong, at ${this.model.tree.node(culprit).name}.`;
    return runName(proof) === "example" ? "This tick shows it." : "This tick violates it.";
  }
}
