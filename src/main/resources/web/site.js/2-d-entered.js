// Keeps what was entered in a form until it is sent, for after a reload or a sign-in in this tab.

const KEPT = "form[method=post]:not([data-autosave], :has([type=password]))";

/** @param {Element} form */
const keyOf = (form) => {
  const action = form.getAttribute("action");
  const alike = [...document.forms].filter((other) => other.getAttribute("action") === action);
  return `entered ${location.pathname} ${action} ${alike.indexOf(/** @type {HTMLFormElement} */ (form))}`;
};

/**
 * @param {Element} form
 * @returns {Entered} only the fields that were touched
 */
const keptFor = (form) => onbai.recall("sessionStorage", keyOf(form)) ?? {};

/** @param {("localStorage" | "sessionStorage")[]} stores */
const forget = (...stores) => {
  try {
    stores.forEach((store) => window[store].clear());
  } catch {
    // A browser that forbids storage has kept nothing.
  }
};

// What a visitor entered goes to whoever signs in. What a member entered goes to no other.
const { reader } = document.documentElement.dataset;
if (reader) {
  if ((onbai.recall("sessionStorage", "reader") ?? reader) !== reader) forget("sessionStorage");
  onbai.keep("sessionStorage", "reader", reader);
}

document.addEventListener("input", (event) => {
  const target = /** @type {Element} */ (event.target);
  const form = target.closest(KEPT);
  const name = (target.querySelector("[name]") ?? target).getAttribute("name");
  const values = form && name && onbai.entered(form)[name];
  if (values) onbai.keep("sessionStorage", keyOf(form), { ...keptFor(form), [name]: values });
});

let lastSent = "";
document.addEventListener("submit", (event) => (lastSent = keyOf(/** @type {Element} */ (event.target))));

document.addEventListener("htmx:load", (event) => {
  const root = /** @type {Element} */ (event.target);
  for (const form of root.matches(KEPT) ? [root] : root.querySelectorAll(KEPT)) {
    const before = JSON.stringify(onbai.entered(form));
    onbai.enter(form, keptFor(form));
    if (JSON.stringify(onbai.entered(form)) === before) continue;
    form.setAttribute("data-touched", "");
    // A setting that is put back would look saved. An answer with no verdict does not, nor a form just refused.
    if (form.matches(".item") || keyOf(form) === lastSent) continue;
    form.closest("details")?.setAttribute("open", "");
    onbai.say(form, onbai.notice("warn", document.body.dataset.restored));
  }
});

document.addEventListener("htmx:beforeOnLoad", (event) => {
  const { elt, xhr } = /** @type {CustomEvent} */ (event).detail;
  if (elt.matches(KEPT) && xhr.status < 400) onbai.keep("sessionStorage", keyOf(elt), null);
});

document.addEventListener("onbai:sent", (event) => {
  const form = /** @type {Element} */ (event.target);
  onbai.keep("sessionStorage", keyOf(form), null);
  // The device may be shared, so nothing of theirs stays on it.
  if (form.matches("[action='/sign-out'], [action='/account/delete']")) forget("localStorage", "sessionStorage");
});
