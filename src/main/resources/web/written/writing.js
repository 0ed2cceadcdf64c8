// Sets up written work wherever it stands: in a lesson, where its panel comes later, or in an attempt.
import { Draft } from "./draft.js";
import { attachFiles } from "./files.js";

const PREVIEW_PAUSE_MS = 300;
/** Plain sentences look as they are typed, and need no preview. */
const MARKUP = /[$*_`|\\[]|^\s*([-+>#]|\d+[.)])\s/m;

/** @param {HTMLElement} writer */
const showPreview = (writer) => {
  const field = /** @type {HTMLTextAreaElement} */ (writer.querySelector("textarea"));
  const box = /** @type {HTMLElement} */ (writer.querySelector("[data-preview]"));
  let timer = 0;
  let shown = "";
  const refresh = async () => {
    const text = field.value;
    if (!MARKUP.test(text)) return void (box.hidden = true);
    if (text === shown) return void (box.hidden = false);
    const reply = await onbai.request("/markdown", { method: "POST", body: text, headers: { "Content-Type": "text/plain;charset=UTF-8" } });
    if (text !== field.value) return;
    box.hidden = !reply.ok;
    if (!reply.ok) return;
    shown = text;
    htmx.swap(/** @type {Element} */ (box.querySelector(".prose")), reply.html, { swapStyle: "innerHTML" });
  };
  const soon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(refresh, PREVIEW_PAUSE_MS);
  };
  for (const type of ["input", "change"]) field.form?.addEventListener(type, soon);
  refresh();
};

/** @type {WeakSet<Element>} */
const known = new WeakSet();

/** @param {string} selector */
const fresh = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))].filter((one) => !known.has(one) && known.add(one));

const setUp = () => {
  for (const writer of fresh(".writer")) {
    showPreview(writer);
    attachFiles(writer);
  }
  for (const form of fresh(".written-form")) new Draft(/** @type {HTMLFormElement} */ (form));
  for (const panel of fresh(".written[data-handed-in]")) {
    panel.closest(".item")?.setAttribute("data-done", "");
    panel.closest(".item")?.dispatchEvent(new Event("onbai:item", { bubbles: true }));
  }
};

document.addEventListener("htmx:load", setUp);
setUp();
