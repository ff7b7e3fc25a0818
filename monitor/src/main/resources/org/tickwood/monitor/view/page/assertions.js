// The panel's section on the tree's assertions, and the button that plays a run of the prover's.

/** @import { Model } from "#page/model.js" */
/** @import { Assertion, Proof } from "#page/records.js" */
import { el, icon } from "#page/dom.js";
import { badge, list, placeText } from "#page/parts.js";
import { Status } from "#page/records.js";

/** @type {Record<string, { status: number, tone: string } | undefined>} the worst first */
const VERDICTS = {
  violated: { status: Status.FAILURE, tone: "is-error" },
  undecided: { status: Status.SKIPPED, tone: "is-note" },
  holds: { status: Status.SUCCESS, tone: "success" },
};

/** @param {Model} model */
export function assertions(model) {
  const order = Object.keys(VERDICTS);
  const sorted = d3.sort(model.tree.outline.assertions, ({ verdict }) => order.indexOf(verdict));
  return list("Assertions", sorted, (each) => assertionItem(model, each));
}

/**
 * @param {Model} model
 * @param {Assertion} assertion
 */
function assertionItem(model, assertion) {
  const { text, place, verdict, summary } = assertion;
  const { status, tone } = VERDICTS[verdict] ?? { status: Status.SKIPPED, tone: "is-note" };
  return el(
    "div",
    { class: `item finding ${tone}` },
    el("p", {}, badge(status, verdict), " ", placeText(place)),
    el("code", {}, text),
    el("p", { class: "muted" }, `It ${summary}.`),
    playButton(model, assertion),
  );
}

/**
 * Nothing if there is no run.
 * @param {Model} model
 * @param {Proof} proof
 */
export function playButton(model, proof) {
  if (!proof.run) return null;
  if (!proof.run.records) {
    const remedy = "verdict" in proof ? " 'tickwood verify --out FOLDER' saves it." : "";
    return el("p", { class: "muted" }, `This page has no room for the run.${remedy}`);
  }
  const attributes = {
    class: "play",
    "data-proof": String(model.tree.proofs.indexOf(proof) + 1),
    "aria-current": String(model.proof === proof),
  };
  return el("button", attributes, icon("play"), `Play the ${runName(proof)}`);
}

/**
 * The run of a `possible` that holds is no counterexample.
 * @param {Proof} proof
 */
export function runName(proof) {
  return "verdict" in proof && proof.verdict === "holds" ? "example" : "counterexample";
}
