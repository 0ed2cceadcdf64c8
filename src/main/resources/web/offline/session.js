// Runs a review from the device's copy. It schedules nothing: the site replays the ratings when they arrive.
import { present } from "../study/showing.js";
import { forgetRated, keptReview, noteRated, ratedSince } from "./store.js";

const DAY_MS = 24 * 60 * 60_000;
const LOOK_AGAIN_MS = 15_000;

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
const find = (selector, root = document) => /** @type {HTMLElement} */ (root.querySelector(selector));

/**
 * @param {HTMLElement} element its `data-text` has a # for the number
 * @param {number} count
 */
const showCount = (element, count) => Object.assign(element, { hidden: count === 0, textContent: element.dataset.text?.replace("#", String(count)) });

/**
 * @param {import("./copy.js").Queued} queued
 * @param {number} now
 */
const cardHtml = ({ card, outcomes }, now) => {
  const form = /** @type {HTMLElement} */ (/** @type {HTMLTemplateElement} */ (find("#Card")).content.firstElementChild?.cloneNode(true));
  const [front, back] = card.querySelectorAll(":scope > div");
  find("[data-front]", form).replaceWith(front.cloneNode(true));
  find("[data-back]", form).replaceWith(back.cloneNode(true));
  // An interval of days was worked out for the card's own day.
  const late = now > Number(card.dataset.day) + DAY_MS;
  form.querySelectorAll(".ratings small").forEach((small, index) => {
    const { label, step } = outcomes[index];
    if (label && (step || !late)) small.textContent = label;
  });
  return form.outerHTML;
};

/** A rating can be undone until it is first sent, so none is sent into a dead network. */
const sendIfInReach = async () => navigator.onLine && (await onbai.request("/api/v1/me")).status !== 0 && onbai.ratings.send();

/**
 * @param {import("./copy.js").Copy} copy
 * @param {string} source the query of a course or a deck, or empty for all
 */
export const runReview = (copy, source) => {
  const undo = find("#Undo");
  /** @type {import("./copy.js").Queued | undefined} */
  let shown;
  let early = false;

  const offerUndo = () => (undo.hidden = !onbai.ratings.isUnsent(ratedSince().at(-1)?.key ?? ""));

  /** @param {string} [first] the id of a card to show before the others */
  const next = (first) => {
    const { due, waiting } = copy.queue(source);
    const open = early ? [...due, ...waiting] : due;
    shown = [...due, ...waiting].find(({ card }) => card.dataset.id === first) ?? open[0];
    showCount(find("#Left"), open.length);
    showCount(find("#Early"), waiting.length);
    showCount(find("#NeedSignal"), copy.needSignal(source));
    find("#Spent").hidden = !copy.isSpent();
    find("#Done").hidden = shown !== undefined;
    offerUndo();
    htmx.swap("#Asked", shown ? cardHtml(shown, copy.now()) : "", { swapStyle: "innerHTML" });
    present();
  };

  /** @param {number} rating */
  const rate = (rating) => {
    if (!shown) return;
    const id = shown.card.dataset.id ?? "";
    const at = copy.now();
    // Two tabs that show the same card give it the same key.
    const key = `${copy.key}-${id}-${shown.ratings}`;
    if (!onbai.ratings.hold({ key, itemId: id, rating, at: new Date(at).toISOString() })) {
      return onbai.say(find("#Asked .item"), onbai.notice("bad", find("#Session").dataset.unheld));
    }
    if (!ratedSince().some((rated) => rated.key === key)) noteRated({ key, id, rating, at });
    onbai.ratings.tell();
    next();
    sendIfInReach().then(offerUndo);
  };

  const takeBack = () => {
    const last = ratedSince().at(-1);
    if (!last || !onbai.ratings.withdraw(last.key)) return offerUndo();
    forgetRated([last.key]);
    next(last.id);
  };

  find("#Session").addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target === undo) takeBack();
    else rate(Number(event.submitter?.getAttribute("value")));
  });
  find("#Early").addEventListener("click", () => {
    early = true;
    next();
  });
  // Another tab has made a newer copy, or has signed out.
  addEventListener("storage", () => keptReview()?.key === copy.key || location.reload());

  setInterval(() => {
    if (!shown && copy.queue(source).due.length > 0) next();
    if (onbai.ratings.waiting() > 0) sendIfInReach().then(offerUndo);
    else offerUndo();
  }, LOOK_AGAIN_MS);
  next();
};
