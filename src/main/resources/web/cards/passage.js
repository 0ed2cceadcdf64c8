// Makes a card of a lesson's selected text, in a dialog, so that the reader keeps their place.
import "./cloze.js";

const BLOCKS = "p, li, td, th, dd, dt, pre, h2, h3, h4, h5, h6, figcaption";
const LEFT_OUT = ".item, .later-siblings, .mermaid, .visually-hidden, [aria-hidden=true], audio, video, button";

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector(".card-dialog"));
const body = /** @type {HTMLElement} */ (dialog.lastElementChild);

/** @param {Node} node */
const elementAt = (node) => /** @type {Element} */ (node instanceof Element ? node : node.parentElement);

/**
 * @param {Node} node
 * @returns {string}
 */
const markdownOf = (node) => {
  const text = node.textContent ?? "";
  if (node instanceof Text) return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<$|~{}]|&(?=#?\w+;)/g, "\\$&");
  if (node instanceof Element) {
    if (node.matches(LEFT_OUT)) return "";
    if (node.matches("br")) return "\n";
    if (node.matches("pre")) return `\n\n~~~~\n${text.trimEnd()}\n~~~~\n\n`;
    if (node.matches("code")) return text.includes("`") ? `\`\` ${text} \`\`` : text && `\`${text}\``;
    if (node.matches(".math")) {
      const dollars = node.matches(".display") ? "$$" : "$";
      return dollars + (node.querySelector("annotation")?.textContent ?? text) + dollars;
    }
  }
  const inside = [...node.childNodes].map(markdownOf).join("");
  if (node instanceof Element && node.matches("sub, sup")) return `<${node.localName}>${inside}</${node.localName}>`;
  return node instanceof Element && node.matches(BLOCKS) ? `\n\n${inside.trim()}\n\n` : inside;
};

/**
 * At the start of a line, an escaped bracket would open a formula.
 * @param {string} markdown
 */
const tidy = (markdown) => markdown.replace(/ *\n\n\s*/g, "\n\n").trim().replace(/^\\\[/gm, "&#91;");

/**
 * Takes in the whole of a formula or a code span that the range starts or ends in.
 * @param {Range} selected
 */
const widened = (selected) => {
  const range = selected.cloneRange();
  const [first, last] = [range.startContainer, range.endContainer].map((node) => elementAt(node).closest(".math, :not(pre) > code"));
  if (first) range.setStartBefore(first);
  if (last) range.setEndAfter(last);
  return range;
};

/**
 * The paragraph around the range, with the range hidden.
 * @param {Range} range
 */
const clozeOf = (range) => {
  const [before, after] = [range.cloneRange(), range.cloneRange()];
  before.collapse(true);
  after.collapse(false);
  const block = elementAt(range.commonAncestorContainer).closest(BLOCKS);
  if (block) {
    before.setStart(block, 0);
    after.setEnd(block, block.childNodes.length);
  }
  const inCode = block?.matches("pre");
  const [opening, hidden, closing] = [before, range, after].map((part) => (inCode ? part.toString() : markdownOf(part.cloneContents())));
  const text = opening + hidden.replace(/\S(.*\S)?/s, (words) => `{{c1::${words}${words.endsWith("}") ? " " : ""}}}`) + closing;
  return inCode ? `~~~~\n${text.trimEnd()}\n~~~~` : tidy(text);
};

/** @param {Range} range */
const backOf = (range) =>
  elementAt(range.commonAncestorContainer).closest("pre") ? `~~~~\n${range.toString().trimEnd()}\n~~~~` : tidy(markdownOf(range.cloneContents()));

/** @param {Range} range */
const sectionOf = (range) =>
  [...document.querySelectorAll(".lesson-text > .prose :is(h2, h3, h4, h5, h6)[id]")].findLast((heading) => range.comparePoint(heading, 0) < 0)?.id ?? "";

/**
 * @param {HTMLAnchorElement} link to the page that has the form
 * @param {Range | null} selected
 */
export const open = async (link, selected) => {
  const range = selected && widened(selected);
  const isCloze = "asCloze" in link.dataset;
  const values = range && { front: isCloze ? clozeOf(range) : "", back: isCloze ? "" : backOf(range), section: sectionOf(range) };
  const reply = await onbai.request(link.href);
  const page = onbai.parse(reply.html);
  const form = page.querySelector("form.card-form");
  const styles = page.querySelector("link[href$='cards.css']");
  if (styles && !document.querySelector("link[href$='cards.css']")) document.head.append(styles);
  form?.setAttribute("hx-post", "/cards");
  form?.setAttribute("hx-swap", "outerHTML");
  form?.setAttribute("hx-sync", "this:drop");
  htmx.swap(body, form?.outerHTML ?? reply.html, { swapStyle: "innerHTML" });
  for (const [name, value] of Object.entries(form && values ? values : {})) {
    const field = /** @type {HTMLInputElement | null} */ (body.querySelector(`[name=${name}]`));
    if (!field) continue;
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  // What was put back of an earlier card has just been replaced.
  if (form && values) onbai.say(/** @type {Element} */ (body.firstElementChild), "");
  if (!dialog.open) dialog.showModal();
  body.querySelector("textarea")?.focus();
};

dialog.querySelector("[data-close]")?.addEventListener("click", () => dialog.close());

document.addEventListener("htmx:load", ({ target }) => target instanceof HTMLElement && target.matches("[data-added]") && target.focus());
