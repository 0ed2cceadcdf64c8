// While there is a signal, keeps the device ready for none: the offline page, the lessons read and the coming reviews.
import { filesOf, isAsset, keepFiles, keepOnly } from "./files.js";
import { OFFLINE_PAGE, REVIEW, cache, forgetRated, keptLessons, keptReview, ratedSince } from "./store.js";

const MB = 1_000_000;
const MOST_LESSONS = 200;
const OF_A_PAGE = { each: 5 * MB, all: 20 * MB };
const OF_THE_REVIEW = { each: 20 * MB, all: 200 * MB };
/** For what happens elsewhere: on another device, or in a publish. */
const FRESH_MS = 15 * 60_000;
/** A copy costs the site far more than a page does, so a busy reader's is renewed no more often than this. */
const AFTER_A_CHANGE_MS = 60_000;

const { device } = onbai;

/** @returns {{edition: string, files: string[]} | null} */
const keptPage = () => device.recall("page");

const keepOfflinePage = async () => {
  const edition = `${import.meta.url} ${document.documentElement.lang}`;
  const store = await cache();
  if (keptPage()?.edition === edition && (await store.match(OFFLINE_PAGE))) return;
  const reply = await fetch(OFFLINE_PAGE);
  if (!reply.ok) return;
  const files = await filesOf(onbai.parse(await reply.clone().text()));
  await keepFiles(files, OF_A_PAGE);
  await store.put(OFFLINE_PAGE, reply);
  device.keep("page", { edition, files });
};

/** A lesson's page is the same for everyone, so it holds no key. A checkpoint cannot be sat without the site. */
const keepLesson = async () => {
  const heading = /** @type {HTMLElement | null} */ (document.querySelector(".lesson:not(:has(.checkpoint-slot)) h1"));
  if (!heading) return;
  const url = location.pathname;
  const reply = await fetch(url, { cache: "force-cache" });
  if (!reply.ok || reply.redirected) return;
  const page = onbai.parse(await reply.clone().text());
  if (page.querySelector(".checkpoint-slot")) return;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name).filter(isAsset);
  const files = [...new Set([...loaded, ...(await filesOf(page))])];
  const lesson = { url, title: heading.textContent, course: page.querySelector(".lesson-course")?.textContent, lang: heading.lang, files };
  if (!device.isOwners()) return;
  await (await cache()).put(url, reply);
  device.keep("lessons", [lesson, ...keptLessons().filter((other) => other.url !== url)].slice(0, MOST_LESSONS));
  await keepFiles(files, OF_A_PAGE);
};

const dropLockedLessons = async () => {
  const courses = new Set(keptLessons().map(({ url }) => url.split("/")[2]));
  for (const course of courses) {
    const reply = await onbai.request(`/offline/courses/${course}`);
    if (!reply.ok && reply.status !== 404) continue;
    const open = new Set(reply.ok ? JSON.parse(reply.html).map((/** @type {string} */ url) => new URL(url, location.href).pathname) : []);
    device.keep("lessons", keptLessons().filter(({ url }) => url.split("/")[2] !== course || open.has(url)));
  }
};

/** @returns {Promise<boolean>} whether the review is on the device */
const keepReview = async () => {
  // The site must know of every rating, or the copy would ask those cards again.
  if (onbai.ratings.waiting() > 0 && !(await onbai.ratings.send())) return false;
  const known = ratedSince().map(({ key }) => key);
  // From here on ratings are noted, since the first copy may miss one that is given while it is made.
  device.keep("rated", ratedSince());
  const reply = await onbai.request(REVIEW);
  const deviceTime = Date.now();
  if (!reply.ok || !device.isOwners()) return false;
  const copy = /** @type {HTMLElement} */ (onbai.parse(reply.html).getElementById("Copy"));
  const files = await filesOf(copy);
  await (await cache()).put(REVIEW, new Response(reply.html));
  device.keep("review", { key: onbai.newKey(), siteTime: Number(copy.dataset.now), deviceTime, files });
  forgetRated(known);
  const whole = await keepFiles(files, OF_THE_REVIEW);
  document.documentElement.dataset.reviewKept = whole ? "whole" : "part";
  return true;
};

/** @param {boolean} anyway however fresh the copy is */
const renew = async (anyway) => {
  const stale = device.recall("stale");
  if (!anyway && Math.abs(Date.now() - (device.recall("renewed") ?? 0)) < (stale ? AFTER_A_CHANGE_MS : FRESH_MS)) return;
  await dropLockedLessons();
  const done = !document.documentElement.dataset.reader || (await keepReview());
  const lessons = keptLessons().flatMap(({ url, files }) => [url, ...files]);
  await keepOnly([OFFLINE_PAGE, REVIEW, ...(keptPage()?.files ?? []), ...(keptReview()?.files ?? []), ...lessons]);
  if (!done) return;
  device.keep("renewed", Date.now());
  if (device.recall("stale") === stale) device.keep("stale", null);
};

/**
 * Tabs take turns. What fails for want of a network or of room is tried again on the next page.
 * @param {() => Promise<unknown>} work
 */
const inTurn = (work) => navigator.locks.request("keep", () => navigator.onLine && device.isOwners() && work()).catch(() => {});

const start = async () => {
  await navigator.serviceWorker.register("/service-worker.js", { updateViaCache: "all" });
  await Promise.all([navigator.serviceWorker.ready, device.cleared]);
  let timer = 0;
  const renewIfStale = () => {
    clearTimeout(timer);
    timer = 0;
    inTurn(() => renew(false));
  };
  document.addEventListener("onbai:item", (event) => {
    if (!(/** @type {HTMLElement} */ (event.target).dataset.verdict)) return;
    device.keep("stale", onbai.newKey());
    timer ||= setTimeout(renewIfStale, AFTER_A_CHANGE_MS);
  });
  document.addEventListener("visibilitychange", renewIfStale);
  document.addEventListener("onbai:reviewed", () => inTurn(() => renew(true)));
  addEventListener("online", renewIfStale);

  await inTurn(keepOfflinePage);
  await inTurn(keepLesson);
  await inTurn(() => renew(document.querySelector("#Review") !== null));
  if (device.recall("stale")) timer ||= setTimeout(renewIfStale, AFTER_A_CHANGE_MS);
  document.documentElement.dataset.kept = "";
};

// The offline page works from the copy, which must not change under it.
if (!document.getElementById("Offline")) start().catch(() => {});
