// How items behave on any page: sending once, the keyboard, focus, and telling screen readers.

/** @param {Event} event */
const itemOf = (event) =>
  /** @type {HTMLFormElement | null} */ (event.target instanceof Element ? event.target.closest(".item") : null);

/** @param {Element} item */
const answerIn = (item) => onbai.entered(item).answer ?? [];

// A retry after a lost reply has the same nonce, so the server counts it once. A reply replaces the form and the nonce.
document.addEventListener("htmx:configRequest", (event) => {
  const item = itemOf(event);
  const { verb, parameters } = /** @type {CustomEvent} */ (event).detail;
  if (!item || verb !== "post") return;
  item.dataset.nonce ??= onbai.newKey();
  parameters.nonce = item.dataset.nonce;
  item.dataset.sent = JSON.stringify(answerIn(item));
});

document.addEventListener("htmx:beforeSwap", (event) => {
  const item = itemOf(event);
  if (item !== event.target || !item) return;
  const { id } = item;
  const wasDone = "done" in item.dataset;
  const hadFocus = item.contains(document.activeElement);
  const answer = answerIn(item);
  const changed = "sent" in item.dataset && item.dataset.sent !== JSON.stringify(answer);
  queueMicrotask(() => {
    const replied = /** @type {HTMLElement} */ (document.getElementById(id));
    settle(replied, wasDone, hadFocus);
    if (changed && !("settled" in replied.dataset)) putBack(replied, answer);
  });
});

/**
 * What was entered while a slow reply was on its way is newer than the answer that the reply shows.
 * @param {HTMLElement} item
 * @param {string[]} answer
 */
const putBack = (item, answer) => {
  onbai.enter(item, { answer });
  item.querySelectorAll("[name=answer]:not([type=hidden]), .sequence").forEach((field) => field.dispatchEvent(new Event("input", { bubbles: true })));
};

/**
 * @param {HTMLElement} item as the server has just sent it
 * @param {boolean} wasDone a later miss does not undo that
 * @param {boolean} hadFocus
 */
const settle = (item, wasDone, hadFocus) => {
  if (wasDone) item.dataset.done = "";
  onbai.announce([...item.querySelectorAll("[data-announce]")].map((part) => part.textContent).join(" "));
  if (hadFocus && !item.contains(document.activeElement)) {
    item.tabIndex = -1;
    /** @type {HTMLElement} */ (item.querySelector(".gap:not([data-verdict=correct])") ?? item).focus();
  }
  item.dispatchEvent(new Event("onbai:item", { bubbles: true }));
};

// A hint comes by itself, so that the verdict stays. Its button goes away, so focus moves to it.
document.addEventListener("htmx:afterSwap", (event) => {
  const hint = /** @type {HTMLElement} */ (event.target);
  if (!hint.matches(".item-hint")) return;
  hint.tabIndex = -1;
  hint.focus();
  onbai.announce(hint.textContent);
});

// A verdict is about the answer that was sent, and goes once that is changed. An answer that was asked for stays.
document.addEventListener("input", (event) => {
  const field = /** @type {Element} */ (event.target);
  const item = itemOf(event);
  if (!item || !field.matches("[name=answer], .sequence")) return;
  const marked = field.matches("[type=radio], .sequence") ? item.querySelectorAll(".option") : [field, field.closest(".option")];
  for (const part of marked) {
    part?.removeAttribute("data-verdict");
    part?.removeAttribute("aria-invalid");
  }
  if (item.dataset.verdict === "revealed") return;
  delete item.dataset.verdict;
  item.querySelectorAll(".item-feedback > p").forEach((line) => line.remove());
  item.querySelector(".item-feedback:not(:has(*))")?.remove();
});

/** @param {Event} event */
const spellOutChoices = (event) => {
  const root = /** @type {Element} */ (event.target);
  for (const select of (root.closest(".item") ?? root).querySelectorAll("select")) {
    select.closest(".wrapping")?.setAttribute("data-chosen", select.selectedOptions[0]?.text ?? "");
  }
};
document.addEventListener("htmx:load", spellOutChoices);
document.addEventListener("change", spellOutChoices);

// The button that turns a card goes away, so focus moves to the back.
document.addEventListener(
  "toggle",
  (event) => {
    const back = /** @type {HTMLElement} */ (event.target);
    if (!back.matches(".item:not([data-settled]) .card-back[open]")) return;
    const text = /** @type {HTMLElement} */ (back.querySelector(".prose"));
    text.tabIndex = -1;
    text.focus({ preventScroll: true });
  },
  true,
);

/**
 * @param {KeyboardEvent} event
 * @param {HTMLInputElement} gap
 */
const enterInGap = (event, gap) => {
  event.preventDefault();
  const gaps = [.../** @type {NodeListOf<HTMLInputElement>} */ (gap.form?.querySelectorAll(".gap") ?? [])];
  const empty = gaps.slice(gaps.indexOf(gap) + 1).find((later) => later.value === "");
  if (empty) empty.focus();
  else gap.form?.requestSubmit();
};

/**
 * Moves an entry of an order by moving its neighbour, so that focus stays where it is.
 * @param {Event} event on one of the entry's buttons
 * @param {string | undefined} direction the name of an arrow key
 */
const move = (event, direction) => {
  const entry = /** @type {Element} */ (event.target).closest(".sequence > li:has([data-move])");
  if (!entry || !(direction === "ArrowUp" || direction === "ArrowDown")) return;
  event.preventDefault();
  const up = direction === "ArrowUp";
  const neighbour = up ? entry.previousElementSibling : entry.nextElementSibling;
  const list = /** @type {HTMLElement} */ (entry.parentElement);
  if (!neighbour) return;
  entry.insertAdjacentElement(up ? "afterend" : "beforebegin", neighbour);
  const place = [...list.children].indexOf(entry) + 1;
  onbai.announce(`${entry.querySelector(".prose")?.textContent}: ${list.dataset.moved} ${place}/${list.children.length}`);
  list.dispatchEvent(new Event("input", { bubbles: true }));
};

document.addEventListener("click", (event) => move(event, /** @type {HTMLElement} */ (event.target).dataset?.move));

document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.isComposing || event.keyCode === 229 || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("input, textarea, select, [contenteditable]")) {
    if (event.key === "Enter" && target.matches(".gap")) enterInGap(event, /** @type {HTMLInputElement} */ (target));
    return;
  }
  move(event, event.key);
  const item = itemOf(event) ?? document.querySelector(".review .item");
  if (!item || event.repeat) return;
  const flip = /** @type {HTMLElement | null} */ (item.querySelector(".card-back:not([open]) > summary"));
  if (/^[1-4]$/.test(event.key)) {
    // The next item may be on the screen before the key is up, and the digit would be typed into its blank.
    event.preventDefault();
    /** @type {HTMLElement | null} */ (item.querySelector(`[open] .ratings [aria-keyshortcuts="${event.key}"]`))?.click();
  } else if (event.key === " " && flip && !target.matches("a, button, summary")) {
    event.preventDefault();
    flip.click();
  }
});
