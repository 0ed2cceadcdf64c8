// Keeps the preview, and the messages at their lines, up with the draft.
import { noteAtLine } from "../code-editor.js";

export class Preview {
  /**
   * @param {string} url
   * @param {HTMLElement} pane
   * @param {CodeEditor} editor
   */
  constructor(url, pane, editor) {
    this.url = url;
    this.pane = pane;
    this.editor = editor;
    /** @type {string[]} each block of the page as the site sent it */
    this.blocks = [];
    /** @type {(() => void)[]} */
    this.unmark = [];
    this.stale = false;
    this.busy = false;
  }

  async refresh() {
    this.stale = true;
    if (this.busy) return;
    this.busy = true;
    while (this.stale) {
      this.stale = false;
      const reply = await onbai.request(this.url);
      // A question's own form has a place for failures too, and this one comes first.
      onbai.say(this.pane, reply.ok ? "" : reply.html, false);
      if (reply.ok) this.show(onbai.parse(reply.html));
    }
    this.busy = false;
  }

  /** @param {Document} sent */
  show(sent) {
    const [problems, rendered] = ["Problems", "Rendered"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
    problems.replaceChildren(...(sent.getElementById("Problems")?.children ?? []));
    this.mark([.../** @type {NodeListOf<HTMLElement>} */ (problems.querySelectorAll("[data-line]"))]);
    this.replaceChanged(rendered, [...(sent.getElementById("Rendered")?.childNodes ?? [])].map(asElement).filter((block) => block !== null));
  }

  /**
   * What has not changed stays, with its tried answers, its drawn diagrams and its playing sounds.
   * @param {HTMLElement} page
   * @param {Element[]} fresh
   */
  replaceChanged(page, fresh) {
    const [before, after] = [this.blocks, fresh.map((block) => block.outerHTML)];
    const shared = Math.min(before.length, after.length);
    let start = 0;
    while (start < shared && before[start] === after[start]) start++;
    let end = 0;
    while (start + end < shared && before.at(-1 - end) === after.at(-1 - end)) end++;

    const old = [...page.children];
    const added = fresh.slice(start, after.length - end);
    old.slice(start, before.length - end).forEach((block) => block.remove());
    added.forEach((block) => page.insertBefore(block, old[before.length - end] ?? null));
    this.blocks = after;
    added.forEach((block) => htmx.process(block));
    page.dispatchEvent(new Event("htmx:load", { bubbles: true }));
    if (before.length && added.length) this.reveal(/** @type {HTMLElement} */ (added[0]));
  }

  /**
   * Scrolls the pane alone. On a phone it lies below the text, which must stay in view.
   * @param {HTMLElement} block
   */
  reveal(block) {
    const [own, pane] = [block.getBoundingClientRect(), this.pane.getBoundingClientRect()];
    if (own.top > pane.bottom - 80 || own.bottom < pane.top) this.pane.scrollTop += own.top - pane.top - pane.height / 4;
  }

  /** @param {HTMLElement[]} problems */
  mark(problems) {
    const { editor } = this;
    editor.operation(() => {
      this.unmark.forEach((undo) => undo());
      this.unmark = problems.map((problem) => noteAtLine(editor, problem, problem.matches(".bad") ? "bad" : "warn").remove);
    });
  }
}

/**
 * An author's HTML may leave text outside any block.
 * @param {ChildNode} node
 */
function asElement(node) {
  if (node instanceof Element) return node;
  return node instanceof Text && node.data.trim() ? onbai.element("span", { textContent: node.data }) : null;
}
