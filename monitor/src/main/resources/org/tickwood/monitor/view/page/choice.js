// The choice among a file's trees. The address names the chosen one, as in `?tree=Dock`.

/** @import { Outline } from "#page/records.js" */
import { byId, el, fill } from "#page/dom.js";
import { leaveFor, rewrite } from "#page/navigation.js";

/**
 * Offers the file's other trees in place of the title, and gives the one that the address names.
 * @param {Outline} first
 */
export function chooseTree(first) {
  const trees = [{ id: first.title, outline: first }, ...first.otherTrees];
  const asked = new URLSearchParams(location.search).get("tree");
  const chosen = trees.find(({ id, outline }) => outline && id === asked) ?? trees[0];
  // An edit may have renamed the tree, and a place in it means nothing in another.
  if (asked !== null && asked !== chosen.id) {
    rewrite(new URL(location.href.replace(/[?#].*/, "")), "replaceState");
  }
  if (trees.length > 1) offer(trees, chosen.id);
  return chosen.outline ?? first;
}

/**
 * @param {Outline["otherTrees"]} trees
 * @param {string} chosen
 */
function offer(trees, chosen) {
  const select = /** @type {HTMLSelectElement} */ (byId("trees"));
  fill(
    select,
    trees.map(({ id, outline }) =>
      outline
        ? el("option", { value: id }, id)
        : el("option", { disabled: "" }, `${id} (no room on this page; use --main)`),
    ),
  );
  select.hidden = false;
  select.value = chosen;
  // The browser's Back button restores a form as it was left.
  addEventListener("pageshow", () => {
    select.value = chosen;
  });
  select.addEventListener("change", () => {
    leaveFor(`?${new URLSearchParams({ tree: select.value })}`);
  });
}
