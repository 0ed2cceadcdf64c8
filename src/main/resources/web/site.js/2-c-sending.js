// Sends plain forms without leaving the page, so that a refusal or a lost network costs nothing that was typed.

/**
 * The server acts once for each key. Until it has said what became of this one, a retry must keep it.
 * @param {Element} form
 * @param {number} status
 */
const renewKey = (form, status) => {
  if (status > 0 && status < 500) form.querySelector("[name=once]")?.setAttribute("value", onbai.newKey());
};

document.addEventListener("htmx:afterRequest", (event) => {
  const { elt, xhr } = /** @type {CustomEvent} */ (event).detail;
  if (elt instanceof HTMLFormElement) renewKey(elt, xhr.status);
});

/** @param {string} address */
const goTo = (address) => {
  const url = new URL(address, location.href);
  // To a place in the same page, a browser would only scroll.
  const samePage = url.hash && url.pathname === location.pathname && url.search === location.search;
  location.assign(url);
  if (samePage) location.reload();
};

/**
 * Shows a page that a form was answered with. The address stays, so a reload sends nothing.
 * @param {Document} page
 */
const showPage = (page) => {
  document.title = page.title;
  for (const asset of page.querySelectorAll("link[rel=stylesheet], script[src]")) {
    const source = asset.matches("link") ? "href" : "src";
    if (document.querySelector(`[${source}="${asset.getAttribute(source)}"]`)) continue;
    document.head.append(document.createRange().createContextualFragment(asset.outerHTML));
  }
  htmx.swap("#Main", page.getElementById("Main")?.innerHTML ?? "", { swapStyle: "innerHTML" });
  const main = /** @type {HTMLElement} */ (document.getElementById("Main"));
  const news = /** @type {HTMLElement | null} */ (main.querySelector("[aria-invalid=true]") ?? main.querySelector(":is([role=alert], [role=status]):not(:empty)"));
  if (news && !news.matches("input, select, textarea")) news.tabIndex = -1;
  (news ?? main).focus({ preventScroll: true });
  if (news) news.scrollIntoView({ block: "center" });
  else scrollTo(0, 0);
};

/**
 * An earlier success would be read as this form's, so it goes. A secret that is shown only once stays.
 * @param {HTMLFormElement} form
 * @param {string} html
 */
const refuse = (form, html) => {
  document.querySelectorAll(".notice.good[role=status]:not(:has(.copyable))").forEach((notice) => notice.remove());
  onbai.say(form, html);
};

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
const send = async (form, button) => {
  const data = new FormData(form, button);
  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
  form.setAttribute("aria-busy", "true");
  onbai.say(form, "");
  const reply = await onbai.request(button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "", { method: "POST", body });
  if (reply.ok) form.dispatchEvent(new Event("onbai:sent", { bubbles: true }));
  if (reply.redirect) return goTo(reply.redirect);
  renewKey(form, reply.status);
  form.removeAttribute("aria-busy");
  const page = onbai.parse(reply.html);
  if (page.getElementById("Main")) showPage(page);
  else if (reply.ok) location.reload();
  else refuse(form, reply.html);
};

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || (form.method !== "post" && navigator.onLine)) return;
  event.preventDefault();
  if (form.method === "post") send(form, event.submitter);
  else onbai.say(form, onbai.notice("bad", document.body.dataset.unreachable));
});

// A success is told once. Left in the address, a reload or a sign-in would tell it again, after a refusal too.
const arrival = new URL(location.href);
if (arrival.searchParams.has("saved")) {
  arrival.searchParams.delete("saved");
  history.replaceState(null, "", arrival);
}

// A form may lead back into the fold that it stood in.
document.getElementById(arrival.hash.slice(1))?.parentElement?.closest("details")?.setAttribute("open", "");

// Back may bring a page as it was left, which tells how things stood before its form acted.
addEventListener("pageshow", (event) => event.persisted && document.querySelector("form[aria-busy]") && location.reload());
