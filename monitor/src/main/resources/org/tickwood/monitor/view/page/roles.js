// The part that a node has in a proof, as a ring and a tag on its card.

/** @import { Group } from "#page/cards.js" */
/** @import { Card, Layout } from "#page/layout.js" */
/** @import { Model } from "#page/model.js" */
import { pill } from "#page/cards.js";
import { hiddenCount, pillWidth } from "#page/chips.js";

/** By class. A card with several takes the colour of the first. */
const TAGS = {
  culprit: "goes wrong here",
  guarded: "guarded",
  reaction: "reaction",
  named: "in the assertion",
};

/** @typedef {keyof typeof TAGS} Role */

/**
 * The roles of each card, which for a folded one are those of all that it hides.
 * @param {Model} model
 */
export function rolesOf(model) {
  const { tree, selected, proof, frame, replay } = model;
  const watch = tree.watches.get(selected);
  const culprit = frame >= replay.lastTick && proof?.run?.culprit;
  /** @type {[Role, number[]][]} */
  const holders = [
    ["culprit", culprit ? [culprit] : []],
    ["guarded", tree.actionsIn(watch?.work ?? [])],
    ["reaction", tree.actionsIn(watch?.reactions ?? [])],
    ["named", proof && "verdict" in proof ? proof.nodes : []],
  ];
  /** @type {Map<number, Set<Role>>} */
  const roles = new Map();
  for (const [role, uids] of holders) {
    for (const uid of uids) {
      const card = model.shownAs(uid);
      roles.set(card, (roles.get(card) ?? new Set()).add(role));
    }
  }
  return roles;
}

/**
 * @param {Group} group a card that has just been painted
 * @param {Card} card
 * @param {Model} model
 * @param {Layout} layout
 * @param {Set<Role> | undefined} roles
 */
export function paintRoles(group, { uid, width, height }, model, layout, roles) {
  group.select(".role").remove();
  if (!roles) return;
  const label = [...roles].map((role) => TAGS[role]).join(", ");
  group.classed(`has-role ${[...roles][0]}`, true);
  group.attr("aria-label", `${group.attr("aria-label")}, ${label}`);
  const tag = group.append("g").attr("class", "role");
  const knob = model.folded.has(uid) ? pillWidth(hiddenCount(model, uid)) : 0;
  if (layout.isCompact) pill(tag, label, width + knob + 6, height / 2 - 7, 0);
  else pill(tag, label, 14, height - 5, 0);
}
