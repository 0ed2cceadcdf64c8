// Keeps a review going without a wait: the following item is fetched while this one is on the screen, and a card's
// rating is held on the device while it is sent.
import { OFFLINE_PAGE, forgetRated, keptReview, noteRated, timeSince } from "./offline/store.js";
import { present } from "./study/showing.js";

/** @typedef {{panel: HTMLElement | null, reached: boolean, deviceTime: number}} Fetched */

/** After this long a wait for the next item, the review goes on from the device. */
const PATIENCE_MS = 6_000;

/** @type {Fetched} */
const UNREACHED = { panel: null, reached: false, deviceTime: 0 };

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

const undo = /** @type {HTMLFormElement} */ (find("#Undo"));
const queueUrl = find(".review")?.dataset.queue ?? "/review";
const offlineUrl = `${OFFLINE_PAGE}?review&${new URL(queueUrl, location.href).searchParams}`;

/**
 * The site chooses the item, so it must first know of every rating.
 * @param {string} url
 * @returns {Promise<Fetched>}
 */
const fetchPanel = async (url) => {
  if (onbai.ratings.waiting() > 0 && !(await onbai.ratings.send())) return { ...UNREACHED, reached: !onbai.device.isOwners() };
  const reply = await onbai.request(url);
  const panel = onbai.parse(reply.html).getElementById("Review");
  panel?.querySelectorAll(".item img").forEach((picture) => (new Image().src = picture.getAttribute("src") ?? ""));
  return { panel, reached: reply.status !== 0, deviceTime: Date.now() };
};

let following = Promise.resolve(UNREACHED);
let showing = { key: "", id: "", round: "", siteTime: 0, deviceTime: 0, rated: false };
let lastRated = "";

/** @param {number} deviceTime when the site sent the panel */
const arrive = (deviceTime) => {
  const { following: url, id = "", now } = find("#Review")?.dataset ?? {};
  const round = find("#Review [name=round]")?.getAttribute("value") ?? "";
  showing = { key: onbai.newKey(), id, round, siteTime: Number(now), deviceTime, rated: false };
  following = url ? fetchPanel(url) : Promise.resolve(UNREACHED);
  if (!url) document.dispatchEvent(new Event("onbai:reviewed"));
  present();
};

let advancing = false;

const advance = async () => {
  if (advancing) return;
  advancing = true;
  const fetched = following.then((ready) => (ready.panel ? ready : fetchPanel(queueUrl)));
  const tooSlow = /** @type {Promise<Fetched>} */ (new Promise((over) => keptReview() && setTimeout(over, PATIENCE_MS, UNREACHED)));
  const { panel, reached, deviceTime } = await Promise.race([fetched, tooSlow]);
  advancing = false;
  if (panel) {
    htmx.swap("#Review", panel.outerHTML, { swapStyle: "outerHTML" });
    arrive(deviceTime);
  } else if (reached || keptReview()) {
    location.assign(reached ? queueUrl : offlineUrl);
  } else {
    // "Next" stays to be pressed again.
    const item = find("#Review .item");
    if (showing.rated) item?.setAttribute("data-settled", "");
    if (item) onbai.say(item, onbai.notice("bad", document.body.dataset.unreachable));
  }
};

/** @param {number} rating which keeps the device's copy of the review in step */
const noteReview = (rating) => {
  if (showing.rated) return;
  showing.rated = true;
  lastRated = showing.key;
  noteRated({ key: showing.key, id: showing.id, rating, at: timeSince(showing) });
  undo.action = find("#Review")?.dataset.undo ?? "";
  undo.querySelector("[name=round]")?.setAttribute("value", showing.round);
  undo.hidden = false;
};

/**
 * If the device cannot hold it, the form is sent like any other.
 * @param {SubmitEvent} event
 */
const rateCard = (event) => {
  const rating = Number(event.submitter?.getAttribute("value"));
  const { key, id, round } = showing;
  if (!onbai.ratings.hold({ key, itemId: id, rating, round: Number(round), at: new Date(timeSince(showing)).toISOString() })) return;
  event.preventDefault();
  event.stopPropagation();
  find("#Review .ratings")?.setAttribute("disabled", "");
  onbai.ratings.send();
  noteReview(rating);
  advance();
};

/**
 * The site can take back only what it has.
 * @param {SubmitEvent} event
 */
const undoOnceSent = async (event) => {
  if (onbai.ratings.waiting() === 0) return forgetRated([lastRated]);
  event.preventDefault();
  if (await onbai.ratings.send()) undo.requestSubmit();
  else if (keptReview() && onbai.ratings.withdraw(lastRated)) {
    forgetRated([lastRated]);
    location.assign(offlineUrl);
  } else onbai.say(undo, onbai.notice("bad", document.body.dataset.unreachable));
};

document.addEventListener(
  "submit",
  (event) => {
    if (event.target === undo) undoOnceSent(event);
    else if (event.submitter?.closest("#Review .ratings")) rateCard(event);
  },
  true,
);

// The site has by now acknowledged an answer. After a near miss, it is the next try that is the review.
document.addEventListener("onbai:item", (event) => {
  const { dataset } = /** @type {HTMLElement} */ (event.target);
  if (!dataset.verdict || ["unreadable", "almost"].includes(dataset.verdict)) return;
  noteReview("done" in dataset ? 3 : 1);
  if (!("settled" in dataset)) return;
  if (dataset.type === "card") advance();
  else find(".review-next")?.focus();
});

document.addEventListener("click", (event) => {
  if (!(/** @type {Element} */ (event.target).closest(".review-next"))) return;
  event.preventDefault();
  advance();
});

// Only the site can mark an answer. Without it, the question is asked as a card.
document.addEventListener("htmx:sendError", () => {
  find("#GoOffline a")?.setAttribute("href", offlineUrl);
  find("#GoOffline")?.toggleAttribute("hidden", !keptReview());
});

// The site chose this item before it knew of the ratings that were waiting.
const outdated = onbai.ratings.waiting() > 0;
arrive(Date.now());
if (outdated) {
  following = Promise.resolve(UNREACHED);
  advance();
}
