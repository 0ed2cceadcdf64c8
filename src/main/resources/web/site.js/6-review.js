// Keeps a review going without the mouse: a rated card brings the next item, and a settled question offers it.

document.addEventListener("onbai:item", (event) => {
  const item = /** @type {HTMLElement} */ (event.target);
  const next = /** @type {HTMLElement | null} */ (document.querySelector(".review-next"));
  if (!next || !("settled" in item.dataset)) return;
  if (item.dataset.type === "card") next.click();
  else next.focus();
});

document.addEventListener("htmx:load", (event) => {
  if (!(/** @type {Element} */ (event.target).matches("body, #Review"))) return;
  /** @type {HTMLElement | null} */ (document.querySelector("#Review :is(.gap, summary, .button)"))?.focus();
});
