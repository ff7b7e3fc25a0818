/** @import { Address } from "#page/address.js" */
/** @import { Feed } from "#page/feed.js" */
/** @import { Model } from "#page/model.js" */
/** @import { Runs } from "#page/runs.js" */
import { byId, el, fill, setText } from "#page/dom.js";
import { presenceOf } from "#page/presence.js";
import { counted, plural } from "#page/words.js";

/** Silence brings no event, so the banner looks at the clock. */
const GLANCE_MILLIS = 200;

/** Says how the shown run stands, and offers the others. */
export class Banner {
  #choice = /** @type {HTMLSelectElement} */ (byId("runs"));
  #listed = "";

  /**
   * @param {Model} model
   * @param {Runs} runs
   * @param {Feed | undefined} feed undefined for a page that holds its runs
   * @param {Address} address
   */
  constructor(model, runs, feed, address) {
    this.model = model;
    this.runs = runs;
    this.feed = feed;
    this.address = address;
    const choose = (/** @type {Runs["shown"]} */ run) => {
      if (run) runs.choose(run);
      // The run may have opened in another tab, and the list must name this tab's.
      this.#listed = "";
    };
    this.#choice.addEventListener("change", () => choose(runs.withId(this.#choice.value)));
    byId("newest").addEventListener("click", () => choose(runs.newest));
    model.onChange(() => this.#paint());
    if (feed) setInterval(() => this.#paint(), GLANCE_MILLIS);
  }

  #paint() {
    const { model, runs, feed } = this;
    const { shown, newest, isBehind, isOnStage } = runs;
    if (!shown?.replay) return;
    const { tone, word, sentence } = presenceOf(shown, shown.replay, feed);
    setText("live", !isOnStage ? "" : tone === "live" && !model.follows ? "paused" : word);
    byId("live").className = tone;
    document.body.classList.toggle("stale", isOnStage && tone === "silent" && model.follows);

    const { ticks, lastTick, ending, summary } = model.replay;
    const dropped = d3.sum(summary.gaps.values());
    const notice = feed?.status?.notice;
    const notices = [
      this.address.hasMissed && "The run that the address named is no longer kept.",
      shown !== newest &&
        (isOnStage
          ? "A later run has begun, and this is an earlier one."
          : "A later run has begun."),
      isOnStage && sentence,
      isOnStage &&
        isBehind &&
        `The run has gone on further than this tab can hold. You are reading ${model.tree.unit}s ${counted(ticks[0] ?? 0)} to ${counted(ticks[lastTick] ?? 0)}, which stay until you go on.`,
      ending,
      dropped > 0 && `Not in this view: ${plural(dropped, "tick")}. The timeline marks each gap.`,
      model.tree.size === 0 && ending !== null && "There is no tree to show. The findings say why.",
      feed?.isLost
        ? !shown.hasClock &&
          shown.replay.ending !== null &&
          "The connection is lost, so a change to the file will not show here."
        : notice,
    ];
    setText("notice", notices.filter(Boolean).join(" "));
    byId("notice").classList.toggle("quotes", !feed?.isLost && Boolean(notice?.includes("\n")));
    byId("newest").hidden = shown === newest && !isBehind;
    this.#paintChoice();
  }

  #paintChoice() {
    const { all, shown, wanted } = this.runs;
    const chosen = (wanted ?? shown)?.id ?? "";
    const listed = [chosen, ...all.map(({ id }) => id)].join();
    if (listed !== this.#listed) {
      // Each process counts its runs from 1.
      const series = [...new Set(all.map((run) => run.series))];
      const options = all.map(({ id, number, series: own }) => {
        const start = series.length > 1 ? `Start ${series.indexOf(own) + 1}, run` : "Run";
        return el("option", { value: id }, `${start} ${counted(number)}`);
      });
      fill(this.#choice, options);
      this.#choice.value = chosen;
      this.#choice.hidden = all.length < 2;
    }
    this.#listed = listed;
  }
}
