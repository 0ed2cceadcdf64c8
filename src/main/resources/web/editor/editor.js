// The page on which an author writes one file, beside its preview.
import { editorFor, readLastWords } from "../code-editor.js";
import { Autosave } from "./autosave.js";
import { offerInsertions } from "./insertions.js";
import { Preview } from "./preview.js";

const LANGUAGES = new Map(Object.entries({ java: "java", py: "python", js: "javascript", c: "c", sql: "sql" }));

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const { draft = "", path = "", version = "", author, lang = "", markdown } = byId("Writing").dataset;
const area = /** @type {HTMLTextAreaElement} */ (byId("Text"));

// Enough to tell a lesson's parts apart. The preview shows the rest.
CodeMirror.defineMode("lesson", () => ({
  token(stream) {
    if (stream.sol() && stream.match(/#{1,6} .*/)) return "heading";
    if (stream.sol() && stream.match(/\s*:::.*|---$/)) return "keyword";
    if (stream.sol() && stream.match(/(Front|Back|Hint|Why|Given|Rubric):/)) return "def";
    if (stream.match(/\[\[.*?\]\]|- \[x\]/)) return "string";
    stream.next();
    return null;
  },
}));

const editor = editorFor(area, LANGUAGES.get(path.replace(/.*\./, "")) ?? "", {
  changed: () => autosave.changed(),
  run: () => byId("Preview").focus(),
  describedBy: "EditorKeys",
});
for (const leaving of ["click", "submit", "beforeunload"]) addEventListener(leaving, () => readLastWords(editor), true);
const preview = new Preview(`${draft}/preview?${new URLSearchParams({ path })}`, byId("Preview"), editor);
const autosave = new Autosave(
  { url: `${draft}/text`, path, version, key: `draft ${author} ${draft} ${path}` },
  { area, state: byId("DraftState"), notices: byId("Saving") },
  () => preview.refresh(),
);

if (markdown !== undefined) {
  editor.setOption("mode", "lesson");
  editor.getInputField().spellcheck = true;
  offerInsertions(editor, { draft, path, lang }, byId("Source"));
}
autosave.restore((text) => editor.setValue(text));
preview.refresh();

/** @param {string} hash */
const goToLine = (hash) => {
  const line = Number(/^#Line-(\d+)$/.exec(hash)?.[1]) - 1;
  if (Number.isNaN(line)) return false;
  editor.focus();
  editor.setCursor({ line, ch: 0 });
  editor.scrollIntoView({ line: editor.getCursor().line, ch: 0 }, 120);
  return true;
};
goToLine(location.hash);
byId("Problems").addEventListener("click", (event) => {
  if (goToLine(/** @type {Element} */ (event.target).closest("a")?.getAttribute("href") ?? "")) event.preventDefault();
});
