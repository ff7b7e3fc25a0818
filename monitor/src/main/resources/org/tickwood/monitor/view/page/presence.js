// Whether a run is alive, and if not, how and when it ended. "Live" needs fresh evidence.

/** @import { Feed } from "#page/feed.js" */
/** @import { Replay } from "#page/replay.js" */
/** @import { Run } from "#page/run.js" */
import { Status } from "#page/records.js";
import { counted, seconds } from "#page/words.js";

/**
 * @typedef {object} Presence
 * @property {"live" | "asleep" | "silent" | "success" | "failure" | "halted" | "idle"} tone
 * @property {string} word for the badge
 * @property {string} sentence for the notice
 */

/** A run that has been silent for longer, and for twice its usual pause, is not called live. */
const SILENCE_MILLIS = 2000;
/** A shorter sleep, or a halt that the next tick follows sooner, would only make the page flicker. */
const BLINK_MILLIS = 500;
/** The Groot2 protocol cannot tell a steady tree from one that hangs. */
const STEADY_MILLIS = 10_000;

/** @type {Record<number, [Presence["tone"], string, string] | undefined>} by the last status */
const OUTCOMES = {
  [Status.SUCCESS]: ["success", "succeeded", "succeeded in"],
  [Status.FAILURE]: ["failure", "failed", "failed in"],
  [Status.SKIPPED]: ["idle", "skipped", "was skipped in"],
  [Status.ERROR]: ["failure", "error", "threw an error in"],
  [Status.HALTED]: ["halted", "halted", "was halted after"],
};

/**
 * @param {Run} run
 * @param {Replay} replay
 * @param {Feed | undefined} feed undefined for a page that holds its runs
 * @returns {Presence}
 */
export function presenceOf(run, replay, feed) {
  if (replay.ending !== null || !feed) return ended(run, replay);
  if (!replay.tree.size && !feed.isLost) return { tone: "silent", word: "waiting", sentence: "" };
  const now = Date.now();
  const { isAsleep, sleeps, status } = replay.summary;
  // A sleeper is known to have been alive for as long as its server answered.
  const lastSign = isAsleep && feed.status?.series === run.series ? feed.answeredAt : run.heardAt;
  if (feed.isLost || feed.status?.series !== run.series) {
    const last = outcome(run, replay)?.sentence ?? lastSeen(replay, lastSign);
    const sentence = `The connection is lost: the process has ended, or cannot be reached. ${last}`;
    return { tone: "silent", word: "lost", sentence };
  }
  /** @type {Presence} */
  const silent = {
    tone: "silent",
    word: `no data for ${wholeSeconds(now - lastSign)}`,
    sentence: lastSeen(replay, lastSign),
  };
  if (now - feed.answeredAt > SILENCE_MILLIS) return silent;
  if (feed.status.notice) return outcome(run, replay) ?? silent;

  const patience = Math.max(SILENCE_MILLIS, 2 * run.pace);
  const quiet = now - run.newsAt;
  if (isAsleep && quiet > BLINK_MILLIS) {
    const alarm = (sleeps.get(replay.lastTick) || Infinity) / 1e6;
    if (quiet < alarm + patience) return { tone: "asleep", word: "asleep", sentence: "" };
    const sentence = `${lastSeen(replay, run.newsAt)} A timer should have woken the tree since.`;
    return { tone: "silent", word: `no data for ${wholeSeconds(quiet)}`, sentence };
  }
  const result =
    quiet > (status === Status.HALTED ? BLINK_MILLIS : patience) && outcome(run, replay);
  if (result) return result;
  if (now - run.heardAt > patience) return silent;
  return replay.tree.outline.changesOnly && quiet > STEADY_MILLIS
    ? { tone: "idle", word: `connected, no change for ${wholeSeconds(quiet)}`, sentence: "" }
    : { tone: "live", word: "live", sentence: "" };
}

/**
 * @param {Run} run
 * @param {Replay} replay
 * @returns {Presence}
 */
function ended(run, replay) {
  if (replay.summary.isReloaded) {
    const sentence = `The tree was reloaded or restored ${replay.lastTick < 0 ? "before its first tick" : `after ${moment(run, replay)}`}.`;
    return { tone: "idle", word: "reloaded", sentence };
  }
  if (replay.lastTick < 0) return { tone: "idle", word: run.hasClock ? "ended" : "", sentence: "" };
  const presence = outcome(run, replay) ?? {
    tone: "idle",
    word: "ended",
    sentence: replay.tree.outline.changesOnly
      ? lastSeen(replay, run.heardAt)
      : `The recording ended after ${moment(run, replay, run.heardAt)}, with the tree still running.`,
  };
  return run.hasClock ? presence : { ...presence, sentence: "" };
}

/**
 * Undefined if the tree was still running.
 * @param {Run} run
 * @param {Replay} replay
 * @returns {Presence | undefined}
 */
function outcome(run, replay) {
  const { tree, summary } = replay;
  const words = OUTCOMES[summary.status];
  if (!words) return undefined;
  const [tone, word, verb] = words;
  const cause = summary.status === Status.ERROR ? `: ${summary.failure}` : ".";
  const unstopped = [...summary.unstopped].map((uid) => ` ${tree.node(uid).name} has not stopped.`);
  return {
    tone,
    word,
    sentence: `The tree ${verb} ${moment(run, replay)}${cause}${unstopped.join("")}`,
  };
}

/**
 * @param {Replay} replay
 * @param {number} time
 */
function lastSeen({ tree, ticks, lastTick }, time) {
  if (lastTick < 0) return `No ${tree.unit} has come.`;
  const last = `The last sign of life was at ${timeOfDay(time)}, after ${tree.unit} ${counted(ticks[lastTick])}.`;
  // A robot that ends with its tree is gone before it can be asked for the result.
  return tree.outline.changesOnly ? `${last} The tree may have finished since.` : last;
}

/**
 * @param {Run} run
 * @param {Replay} replay
 * @param {number} time
 */
function moment(run, { tree, ticks, nanos, lastTick }, time = run.newsAt) {
  const tick =
    lastTick < 0
      ? `an earlier ${tree.unit}`
      : `${tree.unit} ${counted(ticks[lastTick])} (${seconds(nanos[lastTick])})`;
  return run.hasClock ? `${tick}, at ${timeOfDay(time)}` : tick;
}

/** @param {number} time */
function timeOfDay(time) {
  return new Date(time).toLocaleTimeString();
}

/** @param {number} millis */
function wholeSeconds(millis) {
  return `${counted(Math.floor(millis / 1000))} s`;
}
