// The page that takes a deck.
import { sendFile } from "../send-file.js";

/** @param {File | undefined} file */
const isTable = (file) => /\.(csv|tsv|tab|txt)$/i.test(file?.name ?? "");

/** @param {HTMLFormElement} form */
const upload = async (form) => {
  const data = new FormData(form);
  const file = /** @type {File} */ (data.get("file"));
  const kind = isTable(file) ? "table" : "package";
  // A browser that is refused while it is still sending may report only a broken connection.
  if (file.size > Number(form.dataset[`${kind}Megabytes`]) * 2 ** 20) return onbai.say(form, onbai.notice("bad", form.dataset[`${kind}TooLarge`]));
  form.setAttribute("aria-busy", "true");
  onbai.say(form, onbai.notice("", form.dataset.sending));
  const reply = await sendFile(form.dataset.upload ?? "", { header: String(data.has("header")) }, file);
  if (reply.ok) return location.reload();
  form.removeAttribute("aria-busy");
  onbai.say(form, reply.html);
};

document.addEventListener(
  "submit",
  (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.dataset.upload) return;
    event.preventDefault();
    if (!form.hasAttribute("aria-busy")) upload(form);
  },
  true,
);

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.files) target.form?.querySelector(".upload-header")?.toggleAttribute("hidden", !isTable(target.files[0]));
});

// The page asks again until the file has been read, and then says so.
document.addEventListener("htmx:afterSwap", () => {
  const ended = document.querySelector("#Upload:not([hx-get]) [data-state]");
  if (ended) onbai.announce(ended.textContent);
});
