// Reads the device's copy of the review. The site has worked out when each card comes and where each rating leads.
import { REVIEW, cache, keptReview, ratedSince, timeSince } from "./store.js";

/**
 * @typedef {{label: string, waitMs: number, step: string}} Outcome with no step, the card is done for the day
 * @typedef {{card: HTMLElement, dueAt: number, outcomes: Outcome[], ratings: number}} Queued
 * @typedef {{key: string, now(): number, isSpent(): boolean, needSignal(source: string): number,
 *            queue(source: string): {due: Queued[], waiting: Queued[]}}} Copy
 */

/**
 * @param {Element} holder
 * @returns {Outcome[]} from Again to Easy
 */
const outcomesOf = (holder) =>
  [...holder.querySelectorAll(":scope > data")].map((one) => ({
    label: one.textContent ?? "",
    waitMs: Number(one.getAttribute("value")),
    step: one.getAttribute("data-step") ?? "",
  }));

/** @returns {Promise<Copy | null>} */
export const loadCopy = async () => {
  const kept = keptReview();
  const reply = kept && (await (await cache()).match(REVIEW));
  if (!reply) return null;
  const root = /** @type {HTMLElement} */ (onbai.parse(await reply.text()).getElementById("Copy"));
  const steps = new Map([...root.querySelectorAll(":scope > aside")].map((step) => [step.getAttribute("data-step"), outcomesOf(step)]));

  // A clock that is set back must not put a rating before the one that it followed.
  const now = () => Math.max(timeSince(kept), (ratedSince().at(-1)?.at ?? 0) + 1);

  /**
   * @param {string} tag
   * @param {string} source
   */
  const dueBy = (tag, source) => {
    const time = now();
    return [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(`:scope > ${tag}`))].filter(
      ({ dataset }) => (!source || dataset.source === source) && Number(dataset.day) <= time,
    );
  };

  return {
    key: kept.key,
    now,
    isSpent: () => now() >= Number(root.dataset.until),
    needSignal: (source) => dueBy("span", source).filter(({ dataset }) => !ratedSince().some(({ id }) => id === dataset.id)).length,

    queue(source) {
      /** @type {Map<string | undefined, Queued>} */
      const open = new Map(dueBy("article", source).map((card) => [card.dataset.id, { card, dueAt: Number(card.dataset.due), outcomes: outcomesOf(card), ratings: 0 }]));
      for (const { id, rating, at } of ratedSince()) {
        const queued = open.get(id);
        const outcome = queued?.outcomes[rating - 1];
        const outcomes = steps.get(outcome?.step ?? null);
        if (queued && outcome && outcomes) open.set(id, { ...queued, dueAt: at + outcome.waitMs, outcomes, ratings: queued.ratings + 1 });
        else open.delete(id);
      }
      const time = now();
      const inSteps = [...open.values()].filter(({ ratings }) => ratings > 0).sort((one, other) => one.dueAt - other.dueAt);
      const all = [...inSteps, ...[...open.values()].filter(({ ratings }) => ratings === 0)];
      return { due: all.filter(({ dueAt }) => dueAt <= time), waiting: all.filter(({ dueAt }) => dueAt > time) };
    },
  };
};
