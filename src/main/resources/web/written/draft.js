// Saves a lesson's written answer as it is typed, and hands it in. Only the server's reply says "saved".
import { Unsaved } from "../unsaved.js";
import { isUploading } from "./files.js";

const TYPING_PAUSE_MS = 600;
const RETRY_MS = 3000;
const CHANGED_ELSEWHERE = 412;
const headers = { "HX-Request": "true" };
const tab = onbai.newKey();

export class Draft {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.field = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
    this.revision = /** @type {HTMLInputElement} */ (form.querySelector("[name=revision]"));
    this.copy = new Unsaved(form.dataset.copy ?? "", this.field.defaultValue);
    /** Requests run one after another, so that an older text never overtakes a newer one. */
    this.queue = Promise.resolve();
    this.timer = 0;
    this.field.addEventListener("input", () => this.change());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      form.setAttribute("aria-busy", "true");
      this.inTurn(() => this.handIn());
    });
    addEventListener("focus", () => this.inTurn(() => this.catchUp()));
    addEventListener("beforeunload", (event) => form.isConnected && !this.isSaved() && event.preventDefault());
    this.copy.restore(form, (text) => {
      this.field.value = text;
      this.field.dispatchEvent(new Event("input", { bubbles: true }));
    });
    if (!this.isSaved() || form.querySelector(".offer")) form.closest("details")?.setAttribute("open", "");
  }

  isSaved() {
    return this.copy.holdsOnly(this.field.value);
  }

  /** @param {() => Promise<unknown>} step */
  inTurn(step) {
    this.queue = this.queue.then(async () => void (this.form.isConnected && (await step())));
  }

  /** @param {"saving" | "saved" | "unsaved" | "none"} state */
  tell(state) {
    const line = /** @type {HTMLElement} */ (this.form.querySelector("[data-draft-state]"));
    const text = this.form.dataset[state] ?? "";
    if (line.textContent !== text) line.textContent = text;
  }

  change() {
    this.copy.keep(this.field.value);
    this.tell("saving");
    this.saveIn(TYPING_PAUSE_MS);
  }

  /** @param {number} delay */
  saveIn(delay) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.inTurn(() => this.save()), delay);
  }

  /** @param {string} url */
  async send(url) {
    const text = this.field.value;
    this.copy.sending(text);
    const reply = await onbai.request(url, { method: "POST", headers, body: new URLSearchParams({ text, tab, revision: this.revision.value }) });
    if (reply.ok) this.copy.confirmed(text, this.field.value);
    else this.copy.keep(this.field.value);
    // The panel comes back with the other text, and offers this one from the device's copy.
    if (reply.status === CHANGED_ELSEWHERE) this.show(await onbai.request(this.form.action, { headers }));
    return reply;
  }

  async save() {
    const reply = await this.send(`${this.form.action}/draft`);
    if (reply.ok) this.revision.value = reply.html;
    if (reply.ok || reply.status !== 0) onbai.say(this.form, reply.ok ? "" : reply.html, false);
    this.tell(reply.ok ? (this.isSaved() ? "saved" : "saving") : reply.status === 400 ? "none" : "unsaved");
    if (!reply.ok && reply.status !== 400) this.saveIn(RETRY_MS);
  }

  async handIn() {
    const reply = await this.send(this.form.action);
    this.form.removeAttribute("aria-busy");
    if (!reply.ok) return onbai.say(this.form, reply.html);
    const item = /** @type {HTMLElement} */ (this.form.closest(".item"));
    this.show(reply);
    /** @type {HTMLElement} */ (item.querySelector(".written")).focus();
    onbai.announce(item.querySelector("[data-announce]")?.textContent);
  }

  /** Another tab or a phone may have added text or files. */
  async catchUp() {
    const reply = await onbai.request(this.form.action, { headers });
    if (!reply.ok || !this.isSaved() || isUploading()) return;
    const state = (/** @type {ParentNode} */ panel) =>
      JSON.stringify([
        panel.querySelector("[data-announce]")?.textContent,
        panel.querySelector(".written-form")?.querySelector("textarea")?.value,
        panel.querySelector("[data-attached]")?.innerHTML.trim(),
      ]);
    const held = onbai.parse(reply.html);
    if (held.querySelector(".written") && state(held) !== state(/** @type {Element} */ (this.form.closest(".written")))) this.show(reply);
  }

  /** @param {Reply} reply with the whole panel */
  show(reply) {
    const panel = this.form.closest(".written");
    if (reply.ok && panel) htmx.swap(panel, reply.html, { swapStyle: "outerHTML" });
  }
}
