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
   */
  constructor(model, runs, feed) {
    this.model = model;
    this.runs = runs;
    this.feed = feed;
    const choose = (/** @type {string | undefined} */ wanted) => {
      const run = runs.all.find(({ id }) => id === wanted);
      if (run) runs.choose(run);
    };
    this.#choice.addEventListener("change", () => choose(this.#choice.value));
    byId("newest").addEventListener("click", () => choose(runs.newest?.id));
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
      shown !== newest && "A later run has begun, and this is an earlier one.",
      isOnStage && sentence,
      isBehind &&
        `The run has gone on further than this tab can hold. You are reading ${model.tree.unit}s ${counted(ticks[0] ?? 0)} to ${counted(ticks[lastTick] ?? 0)}, which stay until you go on.`,
      ending,
      dropped > 0 && `Not in this view: ${plural(dropped, "tick")}. The timeline marks each gap.`,
      model.tree.size === 0 && ending !== null && "There is no tree to show. The findings say why.",
      !feed?.isLost && notice,
    ];
    setText("notice", notices.filter(Boolean).join(" "));
    byId("notice").classList.toggle("quotes", Boolean(notice?.includes("\n")));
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
