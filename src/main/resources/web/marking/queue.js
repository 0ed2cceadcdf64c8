// The marker's queue. The next answer is loaded ahead and shown at once; its mark is "saved" only once the server says so.
import { turn as turnPicture } from "./pictures.js";
import { changed, formOf, hasBadPoints, isEmpty, offerComment, press, reuse, showTotal } from "./sheet.js";

const RETRY_MS = 3000;
const RENEW_MS = 60_000;
const AHEAD = 2;
const GONE = 404;
const headers = { "HX-Request": "true" };

/** @param {string} selector */
const one = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const queue = one("#Queue");
const unsaved = one("[data-unsaved]");
const savedLine = one("[data-saved]");

/** The one in view, then those loaded ahead. The last may be the queue's end. */
let sheets = [one(".marking-sheet")];
/** @type {HTMLElement[]} those whose marks the server has yet to confirm, oldest first */
const sent = [];
/** @type {HTMLElement[]} those that were marked or skipped here, to go back to */
const passed = [];
/** @type {Set<string>} */
const skipped = new Set();
let near = sheets[0].dataset.answer ?? "";
let savedCount = 0;

/** Requests run one after another, so that each sees the marks before it. */
let turn = Promise.resolve();

/** @param {() => Promise<unknown>} step */
const inTurn = (step) => (turn = turn.then(step).then(() => {}));

const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

/** @param {Reply} reply */
const mayPass = ({ status }) => status === 0 || status === 401 || status === 429 || status >= 500;

const holdings = () => {
  const holding = [...sent, ...sheets].flatMap(({ dataset }) => (dataset.answer ? [["holding", dataset.answer]] : []));
  return new URLSearchParams([...holding, ...[...skipped].map((id) => ["skipped", id]), ...(near ? [["near", near]] : [])]);
};

/** @param {string} html */
const insert = (html) => {
  htmx.swap(queue, html, { swapStyle: "beforeend" });
  const sheet = /** @type {HTMLElement} */ (queue.lastElementChild);
  sheet.hidden = true;
  return sheet;
};

const show = () => {
  for (const sheet of /** @type {NodeListOf<HTMLElement>} */ (queue.querySelectorAll(".marking-sheet"))) sheet.hidden = sheet !== sheets[0];
  queue.querySelector("[data-loading-line]")?.remove();
  if (!sheets[0]) return void queue.insertAdjacentElement("afterbegin", onbai.notice("", queue.dataset.loading))?.setAttribute("data-loading-line", "");
  const form = formOf(sheets[0]);
  if (form) showTotal(form);
  sheets[0].focus({ preventScroll: true });
  if (queue.getBoundingClientRect().top < 0) queue.scrollIntoView();
};

/** The end is asked for only when it is next, since it tells how many are left. */
const loadAhead = async () => {
  while (sheets.length <= AHEAD && !sheets.some((sheet) => "end" in sheet.dataset) && (sheets.length > 0 || sent.length === 0)) {
    const reply = await onbai.request(queue.dataset.next ?? "", { method: "POST", headers, body: holdings() });
    if (!reply.ok) {
      if (sheets.length === 0) queue.querySelector("[data-loading-line]")?.replaceChildren(document.createRange().createContextualFragment(reply.html));
      return void pause().then(() => void (sheets.length === 0 && inTurn(loadAhead)));
    }
    const sheet = insert(reply.html);
    if ("end" in sheet.dataset && sheets.length > 0) return sheet.remove();
    near = sheet.dataset.answer ?? near;
    if (sheets.push(sheet) === 1) show();
  }
};

/** @param {HTMLElement} sheet */
const bringBack = (sheet) => {
  skipped.delete(sheet.dataset.answer ?? "");
  sheets = [sheet, ...sheets.filter((other) => other.dataset.answer && other.dataset.answer !== sheet.dataset.answer)];
  show();
};

/**
 * Loads it again, with the mark that now stands.
 * @param {HTMLElement} old
 */
const reload = async (old) => {
  const reply = await onbai.request(old.dataset.url ?? "", { headers });
  onbai.say(unsaved, reply.ok ? "" : reply.html);
  if (!reply.ok) return;
  old.remove();
  const sheet = insert(reply.html);
  bringBack(sheet);
  return sheet;
};

/**
 * @param {HTMLElement} sheet
 * @param {Reply} refusal
 */
const tellRefused = (sheet, refusal) => {
  const name = sheet.querySelector("h3")?.textContent;
  if (refusal.status === GONE) return unsaved.append(onbai.notice("warn", `${name}: ${unsaved.dataset.gone}`));
  const notice = onbai.element("div", { className: "notice bad row apart" });
  const reason = onbai.parse(refusal.html).body.textContent?.trim();
  const button = onbai.element("button", { type: "button", className: "button small secondary", textContent: unsaved.dataset.see });
  notice.append(`${unsaved.dataset.refused} ${name}: ${reason}`, button);
  notice.dataset.refusal = "";
  button.addEventListener("click", () =>
    inTurn(async () => {
      const entered = onbai.entered(/** @type {Element} */ (formOf(sheet)));
      const fresh = await reload(sheet);
      const form = fresh && formOf(fresh);
      if (fresh) notice.remove();
      if (!form) return;
      onbai.enter(form, entered);
      onbai.say(form, refusal.html);
    }),
  );
  unsaved.append(notice);
  notice.scrollIntoView({ block: "nearest" });
};

/**
 * @param {HTMLElement} sheet
 * @param {HTMLFormElement} form
 */
const save = async (sheet, form) => {
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const waiting = document.createElement("div");
  let reply = await onbai.request(form.action, { method: "POST", headers, body });
  while (mayPass(reply)) {
    if (!waiting.isConnected) unsaved.append(waiting);
    if (waiting.dataset.said !== reply.html) waiting.innerHTML = onbai.notice("warn", unsaved.dataset.waiting).outerHTML + (waiting.dataset.said = reply.html);
    // Signing in here would leave the marks that wait behind.
    waiting.querySelector("a")?.setAttribute("target", "_blank");
    await pause();
    reply = await onbai.request(form.action, { method: "POST", headers, body });
  }
  waiting.remove();
  sent.splice(sent.indexOf(sheet), 1);
  if (!reply.ok) {
    passed.splice(passed.indexOf(sheet), 1);
    skipped.add(sheet.dataset.answer ?? "");
    return tellRefused(sheet, reply);
  }
  form.dispatchEvent(new Event("onbai:sent", { bubbles: true }));
  savedLine.textContent = `${savedLine.dataset.saved} ${++savedCount}`;
  sheet.remove();
};

const moveOn = () => {
  passed.push(/** @type {HTMLElement} */ (sheets.shift()));
  show();
  inTurn(loadAhead);
};

/**
 * A sheet that was loaded ahead counted this answer among those left.
 * @param {HTMLFormElement} form
 */
const countDown = (form) => {
  const marked = form.querySelector("[data-left]");
  const peers = Number(/** @type {HTMLElement | null} */ (form.querySelector("[name=together]:checked"))?.dataset.peers ?? 0);
  if (!marked?.hasAttribute("data-counted")) return;
  for (const line of sheets.flatMap((sheet) => [...sheet.querySelectorAll("[data-left] b")])) line.textContent = String(Math.max(1, Number(line.textContent) - 1 - peers));
};

queue.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const [sheet] = sheets;
  if (!form.matches("[data-mark]")) return;
  event.preventDefault();
  if (form !== formOf(sheet)) return;
  if (isEmpty(form)) return onbai.say(form, onbai.notice("warn", queue.dataset.nothing));
  if (hasBadPoints(form)) return onbai.say(form, onbai.notice("warn", form.dataset.badPoints));
  onbai.say(form, "");
  sent.push(sheet);
  inTurn(() => save(sheet, form));
  moveOn();
  countDown(form);
  sheets.forEach((next) => offerComment(next, String(new FormData(form).get("comment")).trim()));
});

const skip = () => {
  const id = sheets[0]?.dataset.answer;
  if (!id) return;
  skipped.add(id);
  moveOn();
};

const back = () =>
  inTurn(async () => {
    const last = passed.pop();
    if (last && !(await reload(last))) passed.push(last);
  });

queue.addEventListener("input", (event) => {
  const form = /** @type {HTMLInputElement} */ (event.target).form;
  if (form?.matches("[data-mark]")) changed(form, event.target);
});

queue.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button?.matches("[data-skip]")) skip();
  else if (button?.matches("[data-back]")) back();
  else if (button?.matches("[data-turn]")) {
    turnPicture(/** @type {Element} */ (button.closest("figure")));
    if (event.detail > 0) sheets[0].focus({ preventScroll: true });
  } else if (button?.form && button.matches(".marking-comments *")) {
    reuse(button.form, button.textContent ?? "");
    sheets[0].focus({ preventScroll: true });
  }
});

document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const form = sheets[0] && formOf(sheets[0]);
  const key = event.key.toLowerCase();
  const chord = event.ctrlKey || event.metaKey;
  if (event.isComposing || event.keyCode === 229 || event.altKey || !queue.isConnected) return;
  // Points hold no letters, so there a letter is still a key.
  if (target.matches("textarea") || (target.matches("[name=points]") && !/^[a-z]$/.test(key))) {
    if (key === "escape") sheets[0]?.focus({ preventScroll: true });
    if (key === "enter" && chord) form?.requestSubmit();
    return;
  }
  if (chord || event.repeat || (key === "enter" && target.matches("a, button, summary"))) return;
  if (key === "enter") form?.requestSubmit();
  else if (key === "s") skip();
  else if (key === "b") back();
  else if (key === "r") sheets[0]?.querySelectorAll("figure").forEach(turnPicture);
  else if (!form || !press(form, key)) return;
  event.preventDefault();
});

// A PDF that was clicked in takes every key, until the pointer leaves it.
document.addEventListener("pointermove", () => document.activeElement?.matches("iframe") && sheets[0]?.focus({ preventScroll: true }));

setInterval(() => document.hidden || onbai.request(queue.dataset.claims ?? "", { method: "POST", headers, body: holdings() }), RENEW_MS);
addEventListener("beforeunload", (event) => (sent.length > 0 || unsaved.querySelector("[data-refusal]")) && event.preventDefault());
// What was only loaded ahead goes back to the other markers at once. The one in view is kept for a reload.
addEventListener("pagehide", () => {
  const body = new URLSearchParams(sheets.slice(1).map(({ dataset }) => ["skipped", dataset.answer ?? ""]));
  if (sheets.length > 1) onbai.request(queue.dataset.claims ?? "", { method: "POST", headers, body, keepalive: true });
});

one(".marking-keys").hidden = false;
show();
inTurn(loadAhead);
