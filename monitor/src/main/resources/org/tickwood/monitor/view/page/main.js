/** @import { Replay } from "#page/replay.js" */

import { Address } from "#page/address.js";
import { Banner } from "#page/banner.js";
import { decode } from "#page/base64.js";
import { Diagram } from "#page/diagram.js";
import { byId } from "#page/dom.js";
import { Feed } from "#page/feed.js";
import { Finder } from "#page/finder.js";
import { bindKeys } from "#page/keys.js";
import { Model } from "#page/model.js";
import { Panel } from "#page/panel.js";
import { Player } from "#page/player.js";
import { Runs } from "#page/runs.js";
import { Timeline } from "#page/timeline.js";
import { Toolbar } from "#page/toolbar.js";

/** @param {Replay} replay */
function open(replay) {
  const model = new Model(replay.tree);
  model.show(replay);
  const timeline = new Timeline(model);
  const player = new Player(model, timeline);
  const finder = new Finder(model, runs);
  new Banner(model, runs, feed, new Address(model, runs, player));
  const toolbar = new Toolbar(model);
  new Panel(model);
  bindKeys(model, new Diagram(model), timeline, toolbar, finder, player);

  model.paint();
  byId("diagram").focus();
  document.body.dataset.ready = String(Math.round(performance.now()));
  return model;
}

/** @param {string[]} traces each run's in Base64, or empty if it is no longer kept */
function showEmbedded(traces) {
  runs.offer("file", traces.findIndex(Boolean) + 1, traces.length);
  for (const run of runs.all) run.load(decode(traces[run.number - 1]));
  runs.update();
}

const embedded = byId("trace").textContent;
const runs = new Runs(open);
const feed = embedded ? undefined : new Feed(runs);
if (embedded) showEmbedded(embedded.split(" "));
feed?.start();
