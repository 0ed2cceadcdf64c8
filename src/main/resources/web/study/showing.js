// What an item does that has the page to itself, in review or in practice: its focus, its sound and its keys.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

/** Where a letter is typed, or picks an entry. */
const TYPED = "input[type=text], select, textarea";

/**
 * Those in a hint or on a back that is still closed are left out.
 * @param {string} within
 */
const soundsIn = (within) =>
  [.../** @type {NodeListOf<HTMLAudioElement>} */ (document.querySelectorAll(`.review ${within} audio`))].filter((sound) => !sound.closest("details:not([open]), .option"));

/** @type {HTMLAudioElement[]} the first is playing */
let playlist = [];

// A browser may refuse to play before the first key or tap.
const playFirst = () => {
  if (!playlist[0]) return;
  playlist[0].currentTime = 0;
  playlist[0].play().catch(() => {});
};

/** @param {HTMLAudioElement[]} sounds */
const play = (sounds) => {
  playlist[0]?.pause();
  playlist = sounds;
  playFirst();
};

for (const over of ["ended", "error"]) {
  document.addEventListener(over, (event) => event.target === playlist[0] && playlist.shift() && playFirst(), true);
}

/** Ctrl+Z is the field's own once something is typed. */
const undoesTyping = () => document.activeElement?.matches(TYPED) && find(".review .item[data-typed]") !== null;

/** In a field a letter is a letter, so the page names the keys that work there. */
const nameKeys = () => {
  const typing = document.activeElement?.matches(TYPED);
  const control = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl+";
  for (const key of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#Undo kbd"))) {
    Object.assign(key, { textContent: typing ? `${control}Z` : "Z", hidden: undoesTyping() });
  }
  find("#Repeat kbd")?.replaceChildren(typing ? "Alt+R" : "R");
  find("#Repeat")?.toggleAttribute("hidden", soundsIn(".item").length === 0);
};

/** For each item as it comes on the screen. */
export const present = () => {
  const start = find(".review .card-back > summary") ?? find(".review .item :is(input:not([type=hidden]), select, button)");
  (start ?? find(".review .empty:not([hidden]) .button:not([hidden])"))?.focus();
  play(soundsIn(".item"));
  nameKeys();
};

document.addEventListener(
  "toggle",
  (event) => {
    if (/** @type {Element} */ (event.target).matches(".item:not([data-settled]) .card-back[open]")) play(soundsIn(".card-back"));
    nameKeys();
  },
  true,
);

// A press on one of the buttons must not change its width under the pointer, so losing focus renames nothing.
document.addEventListener("focusin", (event) => /** @type {Element} */ (event.target).closest("#Undo, #Repeat") || nameKeys());
document.addEventListener("input", (event) => {
  /** @type {Element} */ (event.target).closest(".item")?.setAttribute("data-typed", "");
  nameKeys();
});

find("#Repeat")?.addEventListener("click", () => play(soundsIn(".item")));

document.addEventListener("keydown", (event) => {
  if (event.isComposing || event.repeat) return;
  const typing = /** @type {Element} */ (event.target).matches(TYPED);
  const control = event.ctrlKey || event.metaKey;
  const letter = event.altKey ? event.code.replace("Key", "") : event.key?.toUpperCase();
  const undo = /** @type {HTMLFormElement | null} */ (find("#Undo:not([hidden])"));
  if (letter === "Z" && undo && !event.altKey && (control ? !event.shiftKey && !undoesTyping() : !typing)) {
    event.preventDefault();
    undo.requestSubmit();
  } else if (letter === "R" && !control && (event.altKey || !typing) && soundsIn(".item").length > 0) {
    event.preventDefault();
    play(soundsIn(".item"));
  }
});
