// An editor for each of a program's files, with tabs. It keeps their text areas up to date.

/** @type {Record<string, {mode: string | null, indentUnit: number}>} */
const STYLES = {
  java: { mode: "text/x-java", indentUnit: 4 },
  python: { mode: "python", indentUnit: 4 },
  javascript: { mode: "javascript", indentUnit: 2 },
  c: { mode: "text/x-csrc", indentUnit: 4 },
  sql: { mode: "text/x-sqlite", indentUnit: 2 },
};

/** Four bytes for each character that a file may have. */
const LARGEST_UPLOAD = 200_000;

/** @typedef {{path: string, box: HTMLElement, area: HTMLTextAreaElement, editor: CodeEditor}} File */

export class CodeFiles {
  /**
   * @param {HTMLElement} root as `exercise/files.html` makes it
   * @param {{changed: () => void, run: () => void, describedBy: string}} hooks
   */
  constructor(root, hooks) {
    this.root = root;
    this.tabs = [...root.querySelectorAll(".file-tabs button")];
    /** @type {(() => void)[]} */
    this.unmark = [];
    /** @type {File[]} */
    this.files = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".code-file"))].map((box) => {
      const area = /** @type {HTMLTextAreaElement} */ (box.querySelector("textarea"));
      return { path: box.dataset.file ?? "", box, area, editor: editorFor(area, root.dataset.language ?? "", hooks) };
    });
    this.current = this.files[0];
    root.querySelector(".file-tabs")?.removeAttribute("hidden");
    this.tabs.forEach((tab, index) => tab.addEventListener("click", () => this.show(this.files[index])));
    this.show(this.current);
  }

  /**
   * All the texts as one, to compare and to keep. That of a lone file is its text.
   * @param {string[]} [texts] in the files' order
   */
  value(texts = this.files.map(({ area }) => area.value)) {
    return this.files.length === 1 ? texts[0] : JSON.stringify(Object.fromEntries(this.files.map(({ path }, index) => [path, texts[index]])));
  }

  /** @param {string} value as `value` gave it, perhaps before the author changed the files */
  setValue(value) {
    const texts = this.files.length > 1 && value.startsWith('{"') ? JSON.parse(value) : { [this.files[0].path]: value };
    for (const { path, area, editor } of this.files) {
      if ((texts[path] ?? area.value) !== area.value) editor.setValue(texts[path]);
    }
  }

  /** The form's fields, as pairs of name and value. */
  fields() {
    return this.files.map(({ area }) => [area.name, area.value]);
  }

  readLastWords() {
    readLastWords(this.current.editor);
  }

  /** @param {File} file */
  show(file) {
    this.current = file;
    this.files.forEach((each, index) => {
      each.box.hidden = each !== file;
      this.tabs[index]?.setAttribute("aria-pressed", String(each === file));
    });
    file.editor.refresh();
  }

  focus() {
    this.current.editor.focus();
  }

  /**
   * @param {HTMLElement} button
   * @param {Element} form where to say what was left out
   */
  offerUpload(button, form) {
    const picker = onbai.element("input", { type: "file", multiple: this.files.length > 1 });
    picker.addEventListener("change", async () => {
      const problems = await this.upload(picker.files ?? []);
      onbai.say(form, problems && onbai.notice("bad", problems));
      picker.value = "";
    });
    button.hidden = false;
    button.addEventListener("click", () => picker.click());
  }

  /**
   * Puts each upload in place of the file of its name, or of a lone file. Returns what to say of those that it left out.
   * @param {Iterable<globalThis.File>} uploads
   */
  async upload(uploads) {
    const all = [...uploads];
    const problems = [];
    for (const upload of all) {
      const named = this.files.filter(({ path }) => path.replace(/.*\//, "").toLowerCase() === upload.name.toLowerCase());
      const file = all.length === 1 && this.files.length === 1 ? this.current : named.includes(this.current) ? this.current : named[0];
      const text = file && upload.size <= LARGEST_UPLOAD ? await upload.text() : "\0";
      if (text.includes("\0") || text.includes("\ufffd")) {
        problems.push(`${upload.name}: ${this.root.dataset[file ? "unreadable" : "unmatched"]}`);
      } else {
        file.editor.setValue(text);
        this.show(file);
      }
    }
    return problems.join(" ");
  }

  /** @param {HTMLElement[]} faults with their `data-file` and `data-line` */
  mark(faults) {
    this.unmark.forEach((undo) => undo());
    this.unmark = [];
    const places = faults.map(({ dataset }) => `${dataset.file}:${dataset.line}`);
    for (const fault of faults.filter((_, index) => places.indexOf(places[index]) === index)) {
      const file = this.files.find(({ path }) => path === fault.dataset.file);
      if (!file) continue;
      const isFirst = this.unmark.length === 0;
      if (isFirst) this.show(file);
      const { line, remove } = noteAtLine(file.editor, fault, "bad");
      if (isFirst) file.editor.scrollIntoView({ line, ch: 0 }, 60);
      this.unmark.push(remove);
    }
  }
}

/**
 * @param {CodeEditor} editor
 * @param {HTMLElement} problem with its `data-line`, and its text in a span
 * @param {"bad" | "warn"} tone
 */
export function noteAtLine(editor, problem, tone) {
  const line = Math.min(Number(problem.dataset.line), editor.lineCount()) - 1;
  const shade = tone === "bad" ? "faulty-line" : "doubtful-line";
  const note = onbai.element("div", { className: `line-note ${tone}` });
  note.append(problem.querySelector("span")?.cloneNode(true) ?? "");
  const widget = editor.addLineWidget(line, note);
  const shaded = editor.addLineClass(line, "background", shade);
  const remove = () => {
    widget.clear();
    editor.removeLineClass(shaded, "background", shade);
  };
  return { line, remove };
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {string} language
 * @param {{changed: () => void, run: () => void, describedBy: string}} hooks
 */
export function editorFor(area, language, { changed, run, describedBy }) {
  const style = STYLES[language] ?? { mode: null, indentUnit: 4 };
  const editor = CodeMirror.fromTextArea(area, {
    ...style,
    tabSize: style.indentUnit,
    theme: "onbai",
    lineNumbers: true,
    lineWrapping: true,
    matchBrackets: true,
    // Screen readers and input methods work best on real text.
    inputStyle: "contenteditable",
    screenReaderLabel: area.ariaLabel,
    extraKeys: {
      Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
      "Ctrl-Enter": run,
      "Cmd-Enter": run,
    },
  });
  editor.on("change", () => {
    editor.save();
    changed();
  });

  const field = editor.getInputField();
  field.role = "textbox";
  field.ariaMultiLine = "true";
  field.tabIndex = 0;
  field.setAttribute("aria-describedby", describedBy);

  // A browser that types over several lines joins their elements, and CodeMirror then reads them wrongly or not at all.
  const spansLines = () => editor.getSelection().includes("\n");
  area.parentElement?.addEventListener("compositionstart", () => spansLines() && editor.replaceSelection(""), true);
  field.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertText" || !(spansLines() || event.data?.includes("\n"))) return;
    event.preventDefault();
    readLastWords(editor);
    editor.replaceSelection(event.data ?? "");
  });

  // A plain key redraws its line, which would wipe out a letter that an input method has only just written.
  area.parentElement?.addEventListener(
    "keydown",
    (event) => event.isComposing || ["Process", "Unidentified"].includes(event.key) || readLastWords(editor),
    true,
  );

  // Tab indents, but not on the way through the page, nor after Escape.
  let tabIndents = false;
  field.addEventListener("blur", () => (tabIndents = false));
  field.addEventListener("click", () => (tabIndents = true));
  area.parentElement?.addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Tab" && !tabIndents) event.stopPropagation();
      else if (event.key !== "Shift") tabIndents = event.key !== "Escape";
    },
    true,
  );
  return editor;
}

/**
 * CodeMirror reads what an input method or a phone's keyboard wrote only after a pause, and has no public way to hurry.
 * @param {CodeEditor} editor
 */
export function readLastWords({ display: { input } }) {
  if (input.readDOMTimeout !== null) input.updateFromDOM();
}
