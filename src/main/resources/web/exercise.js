// An exercise's page: the editor, its draft, and faults at their lines. Without this, the form still works.
import { CodeFiles } from "./code-editor.js";
import { Unsaved } from "./unsaved.js";

const SAVE_AFTER_MS = 800;
const RETRY_AFTER_MS = 5000;
/** Browsers refuse a larger request that is to outlive its page. */
const KEEPALIVE_BYTES = 60_000;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const form = /** @type {HTMLFormElement} */ (byId("Program"));
const language = /** @type {HTMLInputElement} */ (form.elements.namedItem("language")).value;

const files = new CodeFiles(/** @type {HTMLElement} */ (form.querySelector(".code-files")), {
  changed: () => changed(),
  run: () => /** @type {HTMLElement} */ (form.querySelector("[name=trial]")).click(),
  describedBy: "Keys",
});
byId("Keys").hidden = false;
byId("Starter").hidden = true;

const copy = new Unsaved(`draft ${form.dataset.owner} ${form.action} ${language}`, files.value());
let saveTimer = 0;
/** Saves go one at a time, so that an older text never lands last. */
let saving = Promise.resolve();

/** @param {number} delay in milliseconds */
const saveAfter = (delay) => {
  clearTimeout(saveTimer);
  saveTimer = setTimeout(() => (saving = saving.then(save)), delay);
};

/** @param {"saved" | "unsaved" | ""} state */
const showState = (state) => {
  const status = byId("Saved");
  status.toggleAttribute("data-failed", state === "unsaved");
  status.textContent = status.dataset[state] ?? "";
};

const save = async () => {
  const source = files.value();
  if (copy.holdsOnly(source)) return copy.drop();
  copy.sending(source);
  const body = new URLSearchParams([["language", language], ...files.fields()]);
  const keepalive = String(body).length < KEEPALIVE_BYTES;
  const reply = await onbai.request(`${form.action}/draft`, { method: "POST", body, keepalive });
  if (!reply.ok) {
    showState("unsaved");
    if (reply.status > 0) onbai.say(form, reply.html, false);
    return saveAfter(RETRY_AFTER_MS);
  }
  if ("failed" in byId("Saved").dataset) onbai.say(form, "");
  copy.confirmed(source, files.value());
  showState(source === files.value() ? "saved" : "");
};

form.addEventListener("submit", () => files.readLastWords(), true);

const saveOnLeaving = () => {
  files.readLastWords();
  if (files.value() !== copy.saved) save();
};
addEventListener("pagehide", saveOnLeaving);
document.addEventListener("visibilitychange", () => document.hidden && saveOnLeaving());

// The same code sent again after a lost reply has the same nonce, so the server counts it once.
let nonce = "";

let following = false;

const changed = () => {
  nonce = "";
  if (following) return;
  copy.keep(files.value());
  if (!("failed" in byId("Saved").dataset)) showState("");
  saveAfter(SAVE_AFTER_MS);
};

copy.restore(form, (source) => files.setValue(source));

/** Takes up what another tab or device has saved, so that the next key here does not undo that work. */
const catchUp = async () => {
  const reply = await onbai.request(`${form.action}?language=${language}`);
  const areas = [...onbai.parse(reply.html).querySelectorAll("textarea")];
  const held = files.value(areas.map((area) => area.value));
  if (areas.length !== files.files.length || held === files.value() || files.value() !== copy.saved) return;
  following = true;
  files.setValue(held);
  following = false;
  copy.confirmed(held, held);
};

const catchUpInTurn = () => (saving = saving.then(catchUp));
// Another tab drops its copy once that is saved.
addEventListener("storage", ({ key, newValue }) => key === copy.key && newValue === null && catchUpInTurn());
addEventListener("focus", catchUpInTurn);
document.addEventListener("visibilitychange", () => document.hidden || catchUpInTurn());

// Only these buttons put other code in place of the draft. They ask first, and the editor's undo takes it back.
for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-take]"))) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const texts = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`${button.dataset.take} code[data-file]`))];
    const source = files.value(files.files.map(({ path, area }) => texts.find((code) => code.dataset.file === path)?.textContent ?? area.value));
    if (source !== files.value() && confirm(form.dataset.replace)) files.setValue(source);
    files.focus();
  });
}

files.offerUpload(byId("Upload"), form);

form.addEventListener("htmx:configRequest", (event) => {
  const { parameters } = /** @type {CustomEvent} */ (event).detail;
  copy.sending(files.value()); // A run saves the draft too.
  nonce ||= onbai.newKey();
  parameters.nonce = `${nonce}-${parameters.trial}`;
});

const markFaults = () => files.mark([.../** @type {NodeListOf<HTMLElement>} */ (byId("Results").querySelectorAll("[data-line]"))]);

// The lines of an earlier run are not those of the draft.
if (!document.querySelector(".opened")) markFaults();

let lastSaid = "";
form.addEventListener("submit", () => (lastSaid = ""));
document.addEventListener("htmx:afterSettle", () => {
  if (!form.isConnected) return;
  nonce = "";
  const said = byId("Results").querySelector("[data-announce]");
  // A run that goes on is asked after again and again, and must not pull the page back each time.
  if (said?.textContent === lastSaid) return;
  lastSaid = said?.textContent ?? "";
  onbai.announce(said?.textContent);
  said?.scrollIntoView({ block: "nearest" });
  markFaults();
});
