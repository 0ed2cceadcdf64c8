// Saves a file into the draft as it is typed. Until the site has confirmed it, the device keeps a copy.
import { Unsaved } from "../unsaved.js";

/** Keys that follow each other closely share a save. */
const PAUSE_MS = 30;
const RETRY_MS = 3_000;
/** The draft has another version than the one that this page began from. */
const CLASH = 412;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

export class Autosave {
  /**
   * @param {{url: string, path: string, version: string, key: string}} file
   * @param {{area: HTMLTextAreaElement, state: HTMLElement, notices: HTMLElement}} page
   * @param {() => void} saved called after each save
   */
  constructor(file, page, saved) {
    this.file = file;
    this.page = page;
    this.saved = saved;
    this.tab = onbai.newKey();
    this.copy = new Unsaved(file.key, page.area.value);
    this.copy.base = file.version;
    /** @type {Promise<void> | null} */
    this.saving = null;
    this.leaving = false;
    page.notices.addEventListener("click", (event) => this.choose(/** @type {HTMLElement} */ (event.target).dataset));
    addEventListener("beforeunload", (event) => this.isSaved() || this.leaving || event.preventDefault());
    document.addEventListener("click", (event) => this.followAfterSaving(event));
    document.addEventListener("submit", (event) => this.submitAfterSaving(event), true);
    // Back may bring the page as it was left, and the draft may have changed since.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  /**
   * A copy that was typed over an older version is sent as that, so the site merges it with what came since, or asks.
   * @param {(text: string) => void} use
   */
  restore(use) {
    this.copy.restore(this.page.notices, (text, olderBase) => {
      if (olderBase) {
        this.file.version = this.copy.base = olderBase;
        this.tab = onbai.newKey();
      }
      use(text);
    });
  }

  changed() {
    this.copy.keep(this.page.area.value);
    this.saving ??= this.saveAll().finally(() => (this.saving = null));
  }

  isSaved() {
    return this.copy.holdsOnly(this.page.area.value);
  }

  async saveAll() {
    const { area, notices } = this.page;
    do {
      if (!("failed" in this.page.state.dataset)) this.tell("saving");
      await pause(PAUSE_MS);
      const text = area.value;
      const { url, path, version } = this.file;
      this.copy.sending(text);
      const reply = await onbai.request(`${url}?${new URLSearchParams({ path, from: version, tab: this.tab })}`, {
        method: "PUT",
        headers: { "Content-Type": "text/plain;charset=UTF-8" },
        body: text,
      });
      onbai.say(notices, reply.ok ? "" : reply.html, false);
      this.page.state.toggleAttribute("data-failed", !reply.ok);
      if (reply.ok) {
        this.file.version = this.copy.base = reply.html;
        this.copy.confirmed(text, area.value);
        this.saved();
      } else {
        this.tell("unsaved");
        // Only the author can mend these.
        if ([400, 409, CLASH, 413].includes(reply.status)) return;
        await pause(RETRY_MS);
      }
    } while (!this.isSaved() || "failed" in this.page.state.dataset);
    this.tell("saved");
  }

  /** @param {DOMStringMap} button one of the two that a clash offers */
  choose({ replace, reload }) {
    if (replace !== undefined) {
      this.file.version = replace;
      this.changed();
    } else if (reload !== undefined) {
      this.leaving = true;
      location.reload();
    }
  }

  /**
   * A link that is followed just after a key must find that key's text in the draft.
   * @param {MouseEvent} event
   */
  followAfterSaving(event) {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || !this.saving || event.defaultPrevented || event.ctrlKey || event.metaKey || "failed" in this.page.state.dataset) return;
    event.preventDefault();
    void Promise.race([this.saving, pause(RETRY_MS)]).then(() => location.assign(link.href));
  }

  /**
   * Text that reached the site after a rename would find its file gone.
   * @param {SubmitEvent} event
   */
  async submitAfterSaving(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.matches("[data-needs-text]") || this.isSaved()) return;
    event.preventDefault();
    event.stopPropagation();
    await Promise.race([this.saving, pause(RETRY_MS)]);
    if (this.isSaved()) form.requestSubmit(event.submitter);
    else onbai.say(form, onbai.notice("bad", form.dataset.needsText));
  }

  /** @param {"saving" | "saved" | "unsaved"} state */
  tell(state) {
    this.page.state.textContent = this.page.state.dataset[state] ?? "";
  }
}
