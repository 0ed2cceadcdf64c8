// A code question of a checkpoint attempt: its editor, and its trial runs. checkpoint.js saves it like any answer.
import { CodeFiles } from "./code-editor.js";

const AS_FRAGMENT = { "HX-Request": "true" };
const ASK_AGAIN_MS = 500;

/**
 * The fields that hold a form's program, with the language first.
 * @param {Element} form
 */
export const programFields = (form) =>
  [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name=language], .code-file > textarea"))].map(({ name, value }) => [name, value]);

export class CodeQuestion {
  /**
   * @param {HTMLFormElement} form
   * @param {{changed: () => void, send: (url: string, fields: string[][]) => Promise<{ok: boolean, html: string} | null>}} hooks
   *   `send` posts in turn with the saves, and gives null once the attempt is over
   */
  constructor(form, hooks) {
    this.form = form;
    this.hooks = hooks;
    this.words = this.part(".code-question").dataset;
    this.quiet = false;
    this.trials = 0;
    this.files = new CodeFiles(this.part(".code-files"), {
      changed: () => this.quiet || hooks.changed(),
      run: () => this.part("[data-try]").click(),
      describedBy: this.part("[data-keys]").id,
    });
    for (const selector of ["[data-keys]", "[data-restart]"]) this.part(selector).hidden = false;
    this.part("[data-restart]").addEventListener("click", () => this.startOver());
    this.files.offerUpload(this.part("[data-upload]"), form);
    form.addEventListener("submit", ({ submitter }) => {
      this.files.readLastWords();
      const button = /** @type {HTMLButtonElement} */ (submitter);
      if (button.name === "switch") this.reopen([["switch", button.value]]);
      else this.tryOut(button.formAction);
    });
  }

  /** @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.form.querySelector(selector));
  }

  /**
   * Shows a program, unless it is in another language, which needs the page again.
   * @param {string[][]} fields as `programFields` gave them
   */
  show([[, language], ...texts]) {
    if (language !== programFields(this.form)[0][1]) return false;
    this.quiet = true;
    this.files.setValue(this.files.value(texts.map(([, text]) => text)));
    this.quiet = false;
    return true;
  }

  /**
   * Saves something that changes the language, and loads the page in it.
   * @param {string[][]} fields they take the place of the form's own
   */
  async reopen(fields) {
    const reply = await this.hooks.send(this.form.action, fields);
    if (reply?.ok) location.reload();
    else if (reply) onbai.say(this.form, reply.html);
  }

  startOver() {
    const { content } = /** @type {HTMLTemplateElement} */ (this.part("[data-starter]"));
    const starter = this.files.value([...content.querySelectorAll("code")].map((code) => code.textContent ?? ""));
    if (starter !== this.files.value() && confirm(this.words.replace)) this.files.setValue(starter);
    this.files.focus();
  }

  /** @param {string} url */
  async tryOut(url) {
    const turn = ++this.trials;
    const results = this.part("[data-trial]");
    onbai.say(this.form, "");
    results.replaceChildren(onbai.notice("", this.words.running));
    let reply = await this.hooks.send(url, []);
    while (reply?.ok && turn === this.trials) {
      results.innerHTML = reply.html;
      const again = results.querySelector("[data-again]")?.getAttribute("data-again");
      if (!again) return this.tell(results);
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
      reply = await onbai.request(again, { headers: AS_FRAGMENT });
    }
    if (turn !== this.trials) return;
    results.replaceChildren();
    if (reply) onbai.say(this.form, reply.html);
  }

  /** @param {HTMLElement} results */
  tell(results) {
    const verdict = results.querySelector(".notice");
    onbai.announce(verdict?.textContent);
    verdict?.scrollIntoView({ block: "nearest" });
    this.files.mark([.../** @type {NodeListOf<HTMLElement>} */ (results.querySelectorAll("[data-line]"))]);
  }
}
