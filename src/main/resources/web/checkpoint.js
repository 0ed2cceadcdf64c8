// Saves a checkpoint's answers as they change, and shows the server's clock. Only the server's reply says "saved".
import { CodeQuestion, programFields } from "./attempt-code.js";
import { Unsaved } from "./unsaved.js";

const TYPING_PAUSE_MS = 400;
const RETRY_MS = 3000;
const TIMEOUT_MS = 15_000;
const DATES_CHECK_MS = 60_000;

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
const one = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {Element} form */
const hasEditor = (form) => form.querySelector(".code-files") !== null;

/** @param {Element} form */
const answerOf = (form) => JSON.stringify(hasEditor(form) ? programFields(form) : (onbai.entered(form).answer ?? []));

/**
 * As the server sent it. On a slow line the reader may have answered before this script came.
 * @param {HTMLFormElement} form
 */
const savedAnswerOf = (form) => {
  const sent = /** @type {HTMLFormElement} */ (form.cloneNode(true));
  sent.reset();
  return answerOf(sent);
};

const { attempt, saving = "", unsaved = "", elsewhere = "" } = one(".attempt").dataset;
const submission = /** @type {HTMLFormElement} */ (one("#Submit"));
const questions = [.../** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll("form.item"))].map((form) => ({
  form,
  copy: new Unsaved(`attempt ${attempt} ${form.id}`, savedAnswerOf(form)),
  /** Since the server last confirmed it. */
  changed: false,
  code: /** @type {CodeQuestion | null} */ (null),
}));

/** @typedef {typeof questions[number]} Question */

const allSaved = () => !questions.some((question) => question.changed);

/** @param {string} name */
const warning = (name) => one(`[data-warning=${name}]`);

/** Requests run one after another, so that an older answer never overtakes a newer one. */
let queue = Promise.resolve();

/** @param {() => Promise<unknown>} step */
const inTurn = (step) => (queue = queue.then(step).then(() => {}));

const count = () => {
  const saved = document.querySelectorAll("[data-receipt] [data-saved]");
  one("[data-count]").textContent = `${saved.length}/${questions.length}`;
  if (allSaved()) warning("unsaved").hidden = true;
  if (allSaved() && !document.querySelector("[data-unanswered]")) warning("unanswered").hidden = true;
};

/**
 * A retry that ends the same way leaves the notice alone, so that it is not read out again.
 * @param {Question} question
 * @param {string} html
 */
const show = ({ form }, html) => {
  const receipt = one("[data-receipt]", form);
  if (receipt.dataset.receipt !== html) receipt.innerHTML = receipt.dataset.receipt = html;
  count();
};

let over = false;

/** @param {string} reason the name of a warning */
const stop = (reason) => {
  for (const name of ["timeUp", "tooLate"]) warning(name).hidden = name !== reason;
  for (const control of document.querySelectorAll(".attempt :is(input, select, textarea, button)")) control.toggleAttribute("disabled", reason !== "");
  for (const editor of document.querySelectorAll(".code-files")) editor.toggleAttribute("inert", reason !== "");
};

/** The result comes at once, unless the student must first hear that some answers missed it. */
const end = () => {
  over = true;
  questions.forEach(({ copy }) => copy.drop());
  if (allSaved()) return location.reload();
  stop("tooLate");
  for (const question of questions.filter(({ changed }) => changed)) show(question, onbai.notice("bad", one(".attempt").dataset.missed).outerHTML);
};

/** @param {Question} question */
const save = async (question) => {
  const { form, copy } = question;
  const answer = answerOf(form);
  copy.sending(answer);
  // The intent keeps the body from being empty when the last tick is taken back.
  const fields = question.code ? JSON.parse(answer) : JSON.parse(answer).map((/** @type {string} */ part) => ["answer", part]);
  const body = new URLSearchParams([["intent", "save"], ...fields]);
  const reply = await onbai.request(form.action, { method: "POST", body, headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (reply.status === 409) return end();
  if (reply.ok) copy.confirmed(answer, answerOf(form));
  if (answer !== answerOf(form)) return;
  question.changed = !reply.ok;
  show(question, reply.status === 0 ? onbai.notice("bad", unsaved).outerHTML : reply.html);
};

const saveAll = async () => {
  for (const question of questions) if (question.changed && !over) await save(question);
  if (!allSaved() && !over) saveIn(RETRY_MS);
};

let saveTimer = 0;

/** @param {number} delay */
const saveIn = (delay) => {
  clearTimeout(saveTimer);
  saveTimer = window.setTimeout(() => inTurn(saveAll), delay);
};

/**
 * @param {Question} question
 * @param {number} delay
 */
const change = (question, delay) => {
  question.changed = true;
  question.copy.keep(answerOf(question.form));
  show(question, saving);
  saveIn(delay);
};

/** When time runs out, by this device's clock. */
let deadline = Infinity;

/** @param {ParentNode} page */
const setClock = (page) => {
  const seconds = page.querySelector("[data-seconds]")?.getAttribute("data-seconds");
  deadline = seconds ? Date.now() + Number(seconds) * 1000 : Infinity;
  one("[data-clock]").hidden = !seconds;
  one("[data-dates]").textContent = one("[data-dates]", page).textContent;
};

/** Shows what the server holds, since another tab or device may have answered too. */
const catchUp = async () => {
  const reply = await onbai.request(submission.action, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const page = onbai.parse(reply.html);
  if (reply.ok && !page.getElementById(submission.id)) end();
  if (!reply.ok || over) return { reply, differed: false };
  setClock(page);
  const differing = questions.filter(({ form, changed }) => !changed && answerOf(one(`#${form.id}`, page)) !== answerOf(form));
  for (const question of differing) {
    const held = one(`#${question.form.id}`, page);
    if (!question.code) onbai.enter(question.form, onbai.entered(held));
    else if (!question.code.show(programFields(held))) location.reload();
    question.form.querySelectorAll(".formula-reading").forEach((stale) => stale.replaceChildren());
    question.copy.confirmed(answerOf(held), answerOf(held));
    show(question, `${one("[data-receipt]", held).innerHTML} ${onbai.element("span", { textContent: elsewhere }).outerHTML}`);
  }
  return { reply, differed: differing.length > 0 };
};

/**
 * Posts a question's program once all is saved, so that no older text lands after it. Null if the attempt is over.
 * @param {Question} question
 * @param {string} url
 * @param {string[][]} fields
 */
const sendProgram = async ({ form, copy }, url, fields) => {
  await saveAll();
  if (over) return null;
  const body = new URLSearchParams(Object.fromEntries([...programFields(form), ...fields]));
  const reply = await onbai.request(url, { method: "POST", body, headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (reply.status === 409) end();
  if (reply.ok && fields.length) copy.drop();
  return over ? null : reply;
};

for (const question of questions) {
  const { form, copy } = question;
  if (answerOf(form) !== copy.saved) change(question, 0);
  if (hasEditor(form)) {
    question.code = new CodeQuestion(form, {
      changed: () => change(question, TYPING_PAUSE_MS),
      send: (url, fields) => new Promise((resolve) => inTurn(() => sendProgram(question, url, fields).then(resolve))),
    });
  }
  form.addEventListener("input", (event) => question.code || change(question, /** @type {Element} */ (event.target).matches("input.gap, textarea") ? TYPING_PAUSE_MS : 0));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    saveIn(0);
  });
  if (question.changed) continue;
  copy.restore(form, (answer) => {
    if (!question.code) onbai.enter(form, { answer: JSON.parse(answer) });
    else if (!question.code.show(JSON.parse(answer))) return void question.code.reopen(JSON.parse(answer));
    change(question, 0);
  });
}

// Another tab drops its copy when the server has confirmed it.
addEventListener("storage", ({ key, newValue }) => key?.startsWith(`attempt ${attempt} `) && newValue === null && inTurn(catchUp));
addEventListener("focus", () => inTurn(catchUp));
// An instructor may move the deadline, or set one, while the attempt is under way.
setInterval(() => !document.hidden && !over && inTurn(catchUp), DATES_CHECK_MS);
addEventListener("beforeunload", (event) => !allSaved() && !over && event.preventDefault());

/** Whether what is on the screen is what would be graded, and the student has heard what is missing. */
const readyToSubmit = async () => {
  questions.forEach(({ code }) => code?.files.readLastWords());
  await saveAll();
  warning("unsaved").hidden = allSaved();
  if (!allSaved() || over) return false;
  const { reply, differed } = await catchUp();
  if (!reply.ok) onbai.say(submission, reply.html);
  warning("elsewhere").hidden = !differed;
  if (!reply.ok || differed || over) return false;
  const open = questions.find(({ form }) => form.querySelector("[data-unanswered]"));
  one("a", warning("unanswered")).setAttribute("href", `#${open?.form.id}`);
  const warned = !warning("unanswered").hidden;
  warning("unanswered").hidden = !open;
  return warned || !open;
};

let checked = false;

submission.addEventListener("submit", (event) => {
  if (checked) return;
  event.preventDefault();
  onbai.say(submission, "");
  submission.setAttribute("aria-busy", "true");
  inTurn(async () => {
    checked = await readyToSubmit();
    submission.removeAttribute("aria-busy");
    if (checked) submission.requestSubmit();
    checked = false;
  });
});

/**
 * Such as 9:05 or 1:29:59.
 * @param {number} seconds
 */
const digits = (seconds) => {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
};

/** @param {HTMLElement} clock */
const tick = async (clock) => {
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  clock.textContent = left === Infinity ? "" : digits(left);
  if (left <= 60 && !("urgent" in clock.dataset)) onbai.announce(clock.dataset.lastMinute);
  clock.toggleAttribute("data-urgent", left <= 60);
  if (over) return;
  stop(left === 0 ? "timeUp" : "");
  // The server decides that time is up: it may have given more, or be out of reach for now.
  if (left === 0) await inTurn(async () => (await catchUp()).reply.status === 401 && location.reload());
  setTimeout(tick, left === 0 && deadline <= Date.now() ? RETRY_MS : 500, clock);
};

one(".attempt-count").hidden = false;
count();
setClock(document);
tick(one("[role=timer]"));
