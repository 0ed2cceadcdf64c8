// What all forms share: reaching the site, saying what came of it, and keeping things on the device.

const TIMEOUT_MS = 30_000;

/** Tells the server that the reader stays on this page, and whose page it is. */
const pageHeader = () => {
  const { signedIn, reader = "member" } = document.documentElement.dataset;
  return { "X-Onbai-Page": signedIn === undefined ? "visitor" : reader };
};

/** @param {Element} form */
const fieldsOf = (form) =>
  [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(":is(input, select, textarea)[name]"))].filter(
    (field) => !field.matches("[type=hidden], [type=password], [type=file], [readonly]") || field.matches(".sequence input"),
  );

/** @param {HTMLInputElement} field */
const isTicked = (field) => field.type === "checkbox" || field.type === "radio";

/** @param {Element} near */
const slotOf = (near) => {
  const home = near.closest("form") ?? near;
  const slot = home.querySelector("[data-failure]") ?? home.appendChild(onbai.element("div", { role: "alert" }));
  slot.setAttribute("data-failure", "");
  return /** @type {HTMLElement} */ (slot);
};

/** @param {string | undefined} method */
const unreached = (method) => onbai.notice("bad", document.body.dataset[/post/i.test(method ?? "") ? "offline" : "unreachable"]).outerHTML;

let leaving = false;
addEventListener("beforeunload", () => (leaving = true));
addEventListener("pageshow", () => (leaving = false));

/** @type {Omit<typeof onbai, "device" | "ratings" | "diagramFiles">} */
const shared = {
  newKey: () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16).padStart(8, "0")).join(""),

  element: (tag, properties) => Object.assign(document.createElement(tag), properties),

  parse: (html) => new DOMParser().parseFromString(html, "text/html"),

  // A new element, so that the same words are read out again.
  announce: (text) => document.getElementById("Announcer")?.replaceChildren(onbai.element("p", { textContent: text ?? "" })),

  notice: (tone, text) => onbai.element("p", { className: `notice ${tone}`, textContent: text }),

  refresh() {
    if (!leaving) location.reload();
  },

  async request(url, init = {}) {
    try {
      const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), ...init, headers: { ...init.headers, ...pageHeader() } });
      const { status, ok, headers } = response;
      // Without the header, the reply is a proxy's own page.
      if (headers.has("X-Onbai-Replica")) return { status, ok, html: await response.text(), redirect: headers.get("HX-Redirect") };
    } catch {
      // The network is down, or too slow.
    }
    return { status: 0, ok: false, html: unreached(init.method), redirect: null };
  },

  // The same words again are left alone, so that a retry is not read out again.
  say(near, message, reveal = true) {
    const html = typeof message === "string" ? message : message.outerHTML;
    if (!html && !(near.closest("form") ?? near).querySelector("[data-failure]")) return;
    const slot = slotOf(near);
    if (slot.dataset.said !== html) slot.innerHTML = slot.dataset.said = html;
    if (html && reveal) slot.scrollIntoView({ block: "nearest" });
  },

  entered(form) {
    /** @type {Entered} */
    const values = {};
    for (const field of fieldsOf(form)) {
      values[field.name] ??= [];
      if (field.checked || !isTicked(field)) values[field.name].push(field.value);
    }
    return values;
  },

  enter(form, values) {
    for (const [name, wanted] of Object.entries(values)) {
      const fields = fieldsOf(form).filter((field) => field.name === name);
      fields.forEach((field, index) => {
        if (isTicked(field)) field.checked = wanted.includes(field.value);
        else if (field.type !== "hidden") field.value = wanted[index] ?? "";
      });
      // The entries of an order hold hidden fields.
      for (const id of wanted) {
        const entry = fields.find((field) => field.type === "hidden" && field.value === id)?.closest("li");
        entry?.parentElement?.append(entry);
      }
    }
    form.dispatchEvent(new Event("change", { bubbles: true }));
  },

  // A browser may forbid storage or have none left, and the page then works without.
  recall(store, key) {
    try {
      return JSON.parse(window[store].getItem(key) ?? "null");
    } catch {
      return null;
    }
  },

  keep(store, key, value) {
    try {
      if (value === null) window[store].removeItem(key);
      else window[store].setItem(key, JSON.stringify(value));
    } catch {
      // As above.
    }
  },
};
Object.assign(window, { onbai: shared });

/** @param {Event} event from htmx */
const sender = (event) => /** @type {Element} */ (event.target);

document.addEventListener("htmx:configRequest", (event) => {
  const { verb, headers } = /** @type {CustomEvent} */ (event).detail;
  if (verb === "get") return;
  Object.assign(headers, pageHeader());
  onbai.say(sender(event), "");
});

document.addEventListener("htmx:beforeOnLoad", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.xhr.status < 400) onbai.say(sender(event), "");
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, (event) => {
    const { xhr, requestConfig } = /** @type {CustomEvent} */ (event).detail;
    const html = xhr.getResponseHeader("X-Onbai-Replica") ? xhr.responseText : unreached(requestConfig.verb);
    onbai.say(sender(event), html, requestConfig.verb !== "get");
  });
}
