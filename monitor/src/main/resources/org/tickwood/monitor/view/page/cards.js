/** @import { Card, Layout } from "#page/layout.js" */
/** @import { Model } from "#page/model.js" */
import { chipsOf, findingsChip, hiddenCount, pillWidth } from "#page/chips.js";
import { SPACE } from "#page/compact.js";
import { clipped, Font, ICONS, widthOf } from "#page/dom.js";
import { HEIGHT, INDENT, LINE, MARGINS } from "#page/layout.js";
import { Status } from "#page/records.js";
import { counted, detail, isCondition, plural, STATUS_NAMES, symbol } from "#page/words.js";

/** @typedef {d3.Selection<SVGGElement, unknown, null, undefined>} Group */

/**
 * Draws the parts of a card that stay the same until the tree is laid out again.
 * @param {Group} group
 * @param {Card} card
 * @param {Model} model
 * @param {Layout} layout
 */
export function build(group, card, model, layout) {
  const { uid, width, height } = card;
  const node = model.tree.node(uid);
  const radius = isCondition(node) ? Math.min(height, HEIGHT) / 2 : layout.isCompact ? 4 : 7;
  const second = detail(node);
  group
    .attr("id", `node-${uid}`)
    .attr("role", "treeitem")
    .attr("aria-level", model.tree.depth[uid])
    .attr("transform", `translate(${card.x},${card.y})`)
    .on("click", () => model.select(uid))
    .on("dblclick", () => model.setFolded(uid, !model.folded.has(uid)));
  group.append("title").text(second ? `${node.name}\n${second}` : node.name);
  const air = layout.isCompact ? 2 : 4;
  box(group, "ring", -air, -air, width + 2 * air, height + 2 * air).attr("rx", radius + air);
  if (model.folded.has(uid)) box(group, "body", air, air, width, height).attr("rx", radius);
  box(group, "body", 0, 0, width, height).attr("rx", radius);
  group
    .append("path")
    .attr("class", "symbol")
    .attr("transform", `translate(13,${height / 2 - 8})`)
    .attr("d", ICONS[symbol(node)]);
  if (layout.isCompact) buildLine(group, card, model);
  else buildLines(group, card, model);

  const status = group.append("g").attr("class", "status");
  status.attr("transform", `translate(-8,${height / 2 - 8})`);
  status.append("circle").attr("cx", 8).attr("cy", 8).attr("r", 9);
  status.append("path");
  if (model.tree.children[uid].length) buildKnob(group, card, model, layout);
}

/**
 * Draws what changes from tick to tick.
 * @param {Group} group
 * @param {Card} card
 * @param {Model} model
 * @param {Set<number>} marked
 */
export function paint(group, { uid }, model, marked) {
  const node = model.tree.node(uid);
  const { status, skip, evaluated, skipped } = model.state.of(uid);
  const now = model.state.current(uid);
  const isEarlier = now === Status.IDLE && status !== Status.IDLE;
  const isSpared = now !== Status.IDLE && skip > 0;
  const classes = [
    "card",
    node.category.toLowerCase(),
    STATUS_NAMES[status],
    isEarlier && "earlier",
    isSpared && "spared",
    uid === model.selected && "selected",
    marked.has(uid) && "marked",
    marked.size > 0 && !marked.has(uid) && "dimmed",
  ];
  const hasCounts = isCondition(node);
  const tally = [
    node.kind,
    hasCounts && evaluated + skipped > 0 && `${counted(evaluated)} evaluated`,
    hasCounts && skipped > 0 && `${counted(skipped)} skipped`,
  ].filter(Boolean);
  const findings = model.tree.findingsOf[uid].length;
  const label = [node.name, node.category, STATUS_NAMES[now], ...tally];
  group
    .attr("class", classes.filter(Boolean).join(" "))
    .attr("aria-selected", uid === model.selected)
    .attr("aria-label", [...label, ...(findings ? [plural(findings, "finding")] : [])].join(", "));
  group.select(".status path").attr("d", ICONS[STATUS_NAMES[status]]);

  /** @type {Group} */
  const chip = group.select(".tally");
  if (!chip.empty() && chip.text() !== tally.join(" · ")) {
    chip.attr("class", `tally kind-${node.kind}`).selectChildren().remove();
    if (tally.length) pill(chip, tally.join(" · "), 14, -10, 0);
  }
}

/**
 * The text of a roomy card, whose chips sit on its edges.
 * @param {Group} group
 * @param {Card} card
 * @param {Model} model
 */
function buildLines(group, { uid, width, height, lines }, model) {
  const node = model.tree.node(uid);
  const ports = clipped(detail(node), Font.DETAIL, width - MARGINS);
  const top = (height - LINE * (lines.length + (ports ? 1 : 0))) / 2 + 12;
  lines.forEach((line, index) => {
    text(group, "name", INDENT, top + index * LINE, line);
  });
  if (ports) text(group, "detail", INDENT, top + lines.length * LINE - 1, ports);
  if (isCondition(node)) group.append("g").attr("class", "tally");
  const findings = findingsChip(model, uid);
  if (!findings) return;
  const badge = group.append("g").attr("class", findings.style);
  pill(badge, findings.label, width - 8, isCondition(node) ? height - 5 : -10, 1);
}

/**
 * The text of a compact card: its name, its chips, and as much of its ports as there is room for.
 * @param {Group} group
 * @param {Card} card
 * @param {Model} model
 */
function buildLine(group, { uid, width, height, lines }, model) {
  text(group, "name", INDENT, height / 2 + 4.5, lines[0]);
  let x = INDENT + widthOf(lines[0], Font.TITLE) + SPACE;
  for (const { label, style } of chipsOf(model, uid)) {
    pill(group.append("g").attr("class", style), label, x, height / 2 - 7, 0);
    x += pillWidth(label) + SPACE;
  }
  const room = width - (MARGINS - INDENT) - x;
  if (room <= 0) return;
  text(
    group,
    "detail",
    x,
    height / 2 + 4,
    clipped(detail(model.tree.node(uid)), Font.DETAIL, room),
  );
}

/**
 * @param {Group} group
 * @param {Card} card
 * @param {Model} model
 * @param {Layout} layout
 */
function buildKnob(group, card, model, layout) {
  const isFolded = model.folded.has(card.uid);
  const [x, y] = layout.outlet({ ...card, x: 0, y: 0 });
  const knob = group.attr("aria-expanded", !isFolded).append("g");
  knob.attr("class", isFolded ? "knob closed" : "knob").on("click", (event) => {
    event.stopPropagation();
    model.setFolded(card.uid, !isFolded);
  });
  const label = isFolded ? hiddenCount(model, card.uid) : "−";
  const isAside = isFolded && layout.sideways;
  pill(knob, label, isAside ? x - 5 : x, y - 7, isAside ? 0 : 0.5);
}

/**
 * @param {Group} group
 * @param {string} label
 * @param {number} x
 * @param {number} y
 * @param {number} anchor how much of the pill lies left of x
 */
export function pill(group, label, x, y, anchor) {
  const width = pillWidth(label);
  box(group, "pill", x - anchor * width, y, width, 14).attr("rx", 7);
  text(group, "chip", x + (0.5 - anchor) * width, y + 10.5, label);
}

/**
 * @param {Group} group
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
export function box(group, name, x, y, width, height) {
  const rect = group.append("rect").attr("class", name);
  return rect.attr("x", x).attr("y", y).attr("width", width).attr("height", height);
}

/**
 * @param {Group} group
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {string} content
 */
export function text(group, name, x, y, content) {
  group.append("text").attr("class", name).attr("x", x).attr("y", y).text(content);
}
