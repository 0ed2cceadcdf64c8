// A failed request leaves the form as typed, and says why in the nearest [data-failure] slot or above the page.

/**
 * @param {Event} event from htmx
 * @returns {Element}
 */
const slotFor = (event) => {
  const own = /** @type {Element} */ (event.target).closest(":has([data-failure])")?.querySelector("[data-failure]");
  if (own) return own;
  const slot = document.createElement("div");
  slot.className = "page";
  slot.role = "alert";
  slot.dataset.failure = "";
  document.querySelector("main")?.prepend(slot);
  return slot;
};

/** @param {Event} event */
const showOffline = (event) => {
  const notice = document.createElement("p");
  notice.className = "notice bad";
  notice.textContent = document.body.dataset.offline ?? "";
  slotFor(event).replaceChildren(notice);
};

document.addEventListener("htmx:sendError", showOffline);
document.addEventListener("htmx:timeout", showOffline);
document.addEventListener("htmx:responseError", (event) => {
  const { xhr } = /** @type {CustomEvent<{xhr: XMLHttpRequest}>} */ (event).detail;
  // Without the header, the reply is a proxy's own page and no notice of ours.
  if (xhr.getResponseHeader("X-Onbai-Replica")) slotFor(event).innerHTML = xhr.responseText;
  else showOffline(event);
});
