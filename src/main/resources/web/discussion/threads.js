// Sends a thread's forms without leaving the page, and shows the thread as the server then has it.

/** @param {string} url */
export const fetchPart = (url) => onbai.request(url, { headers: { "HX-Request": "true" } });

/**
 * What was being typed in its other forms comes back from the tab's copy.
 * @param {Element} place
 * @param {string} html
 * @param {"outerHTML" | "afterbegin"} swapStyle
 */
const put = (place, html, swapStyle) => htmx.swap(place, html, { swapStyle });

/** @param {string} url */
const threadAt = (url) => /** @type {HTMLElement | null} */ (document.querySelector(`[data-thread="${url}"]`));

/**
 * Focus stays in its list.
 * @param {Element} thread
 */
const remove = (thread) => {
  const list = /** @type {HTMLElement} */ (thread.parentElement);
  if (thread.previousElementSibling?.matches("h2")) thread.previousElementSibling.remove();
  thread.remove();
  list.tabIndex = -1;
  list.focus({ preventScroll: true });
};

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
const send = async (form, button) => {
  const action = form.getAttribute("action") ?? "";
  const thread = form.closest(".thread");
  form.setAttribute("aria-busy", "true");
  onbai.say(form, "");
  const body = new URLSearchParams([...new FormData(form, button)].map(([name, value]) => [name, String(value)]));
  const sent = await onbai.request(action, { method: "POST", body });
  const url = sent.ok ? (sent.redirect ?? "") : "";
  if (sent.ok) form.dispatchEvent(new Event("onbai:sent", { bubbles: true }));
  // The post is in, even if its thread cannot be fetched. Its key stays, so pressing again only fetches.
  const reply = url.startsWith("/threads/") ? await fetchPart(url) : sent;
  form.removeAttribute("aria-busy");
  if (!reply.ok) return onbai.say(form, reply.html);
  if (reply === sent) return thread?.closest("[data-threads], .inbox") ? remove(thread) : location.assign(url);
  if (thread) put(thread, reply.html, "outerHTML");
  else {
    const list = /** @type {Element} */ (form.closest(".discussion")?.querySelector("[data-threads]"));
    list.querySelector("[data-none]")?.remove();
    put(list, reply.html, "afterbegin");
    form.reset();
    form.querySelector("[name=once]")?.setAttribute("value", onbai.newKey());
  }
  const again = /** @type {HTMLElement | null | undefined} */ (threadAt(url)?.querySelector(`.thread-actions > [action="${action}"] button`));
  (again ?? threadAt(url))?.focus();
};

// On the root, it comes before the site's own sending, which would leave the page.
document.documentElement.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.closest(".discussion")) return;
  event.preventDefault();
  send(form, event.submitter);
});

document.addEventListener("click", async (event) => {
  const link = /** @type {Element} */ (event.target).closest(".discussion :is([data-older], [data-whole])");
  const line = link?.parentElement;
  if (!(link instanceof HTMLAnchorElement) || !line) return;
  event.preventDefault();
  const reply = await fetchPart(link.href);
  if (!reply.ok) return onbai.say(line, reply.html);
  if (!link.isConnected) return;
  const older = onbai.parse(reply.html).querySelector("[data-threads]");
  put(older ? line : (link.closest(".thread") ?? line), older?.innerHTML ?? reply.html, "outerHTML");
});
