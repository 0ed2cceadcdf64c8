// Puts question templates, and pasted or chosen files, into the text.
import { sendFile } from "../send-file.js";

const SHOWN = /\.(png|jpe?g|gif|webp|avif|svg|mp3|m4a|aac|wav|ogg|oga|opus|flac|mp4|m4v|webm|ogv|mov)$/i;

/**
 * @param {CodeEditor} editor
 * @param {{draft: string, path: string, lang: string}} file
 * @param {HTMLElement} pane
 */
export function offerInsertions(editor, { draft, path, lang }, pane) {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLInputElement} */ (pane.querySelector(selector));
  const [notices, progress, chooser] = ["#Adding", "#Uploading", "#Attachments"].map(find);

  /** @param {HTMLElement} button */
  const addQuestion = async (button) => {
    button.closest("details")?.removeAttribute("open");
    const { type, template = "" } = button.dataset;
    const id = `${type}-${onbai.newKey().slice(0, 6)}`;
    if (type === "code") {
      const reply = await onbai.request(`${draft}/exercises/${id}?${new URLSearchParams({ lang })}`, { method: "PUT" });
      onbai.say(notices, reply.ok ? "" : reply.html);
      if (!reply.ok) return;
    }
    insertBlock(editor, template.replaceAll("NEW-ID", id));
  };

  /** @param {Iterable<File>} files */
  const attach = async (files) => {
    onbai.say(notices, "");
    for (const file of [...files]) {
      progress.textContent = `${progress.dataset.sending} ${file.name}`;
      const reply = await sendFile(`${draft}/upload`, { page: path }, file);
      progress.textContent = "";
      if (!reply.ok) return onbai.say(notices, reply.html);
      // Captions are found beside their recording, with no link.
      if (!/\.vtt$/i.test(file.name)) insertLink(editor, file.name, reply.html);
    }
  };

  /**
   * A word processor puts a picture of the copied text beside the text.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const takeFiles = (event, data) => {
    if (!data?.files.length || ["text/html", "text/plain"].every((type) => data.types.includes(type))) return;
    event.preventDefault();
    event.stopPropagation();
    if (event instanceof DragEvent && editor.getWrapperElement().contains(/** @type {Node} */ (event.target))) {
      editor.setCursor(editor.coordsChar({ left: event.clientX, top: event.clientY }, "window"));
    }
    void attach(data.files);
  };

  pane.addEventListener("paste", (event) => takeFiles(event, event.clipboardData), true);
  // Anywhere in the page, or the browser would open a file that missed the text.
  document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  document.addEventListener("drop", (event) => takeFiles(event, event.dataTransfer), true);
  chooser.addEventListener("change", () => attach(chooser.files ?? []).finally(() => (chooser.value = "")));
  find("#Attach").addEventListener("click", () => chooser.click());
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (pane.querySelectorAll("[data-template]"))) {
    button.addEventListener("click", () => addQuestion(button));
  }
  const menu = pane.querySelector("details");
  document.addEventListener("click", (event) => menu?.contains(/** @type {Node} */ (event.target)) || menu?.removeAttribute("open"));
  menu?.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}

/**
 * Below the paragraph, the code or the question that the cursor is in, or at the end if the cursor was never placed.
 * @param {CodeEditor} editor
 * @param {string} block
 */
function insertBlock(editor, block) {
  const lines = editor.getValue().split("\n");
  const cursor = editor.getCursor();
  const wanted = cursor.line + cursor.ch === 0 ? lines.length - 1 : cursor.line;
  let line = 0;
  // The line that will end the code or the front matter that is open.
  let fence = "";
  for (let depth = 0; line < lines.length - 1; line++) {
    const mark = (line === 0 || fence === "---" ? /^---/ : /^\s*(```+|~~~+)(?!.*`)/).exec(lines[line])?.[0].trim() ?? "";
    if (fence) fence = mark.startsWith(fence) ? "" : fence;
    else if (mark) fence = mark;
    else if (/^\s*:::/.test(lines[line])) depth = Math.max(0, depth + (/^\s*:+\s*$/.test(lines[line]) ? -1 : 1));
    if (line >= wanted && depth === 0 && !fence && !lines[line].trim()) break;
  }
  const above = lines[line].trim() ? "\n\n" : line > 0 && lines[line - 1].trim() ? "\n" : "";
  editor.replaceRange(`${above}${block}\n`, { line, ch: lines[line].length });
  editor.focus();
  editor.setCursor({ line: line + above.length + 1, ch: 0 });
}

/**
 * It leaves the description selected, to be written over.
 * @param {CodeEditor} editor
 * @param {string} name
 * @param {string} address
 */
function insertLink(editor, name, address) {
  if (editor.getCursor().line + editor.getCursor().ch === 0) editor.setCursor({ line: editor.lineCount(), ch: 0 });
  if (/\]\([^)]*\)$/.test(editor.getLine(editor.getCursor().line)) && editor.somethingSelected()) {
    editor.setCursor({ line: editor.getCursor().line, ch: Infinity });
    editor.replaceRange("\n\n", editor.getCursor());
  }
  const description = name.replace(/\.\w+$/, "").replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim();
  const opening = SHOWN.test(name) ? "![" : "[";
  const { line, ch } = editor.getCursor();
  editor.replaceRange(`${opening}${description}](${address})`, { line, ch });
  editor.focus();
  editor.setSelection({ line, ch: ch + opening.length }, { line, ch: ch + opening.length + description.length });
}
