// Sends the files of a written answer one after another, as soon as they are chosen.

const LONGEST_UPLOAD_MS = 600_000;

/** @type {Set<HTMLElement>} the writers whose files are on their way */
const busy = new Set();

export const isUploading = () => busy.size > 0;

// This listens before any page's module, so that nothing is handed in without a file that its student has chosen.
addEventListener(
  "submit",
  (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const writer = [...busy].find((one) => form.contains(one) || form.id === "Submit");
    if (!writer) return;
    event.preventDefault();
    event.stopPropagation();
    onbai.say(form, onbai.notice("warn", writer.dataset.wait));
  },
  true,
);
addEventListener("beforeunload", (event) => isUploading() && event.preventDefault());

/** @param {HTMLElement} writer */
export const attachFiles = (writer) => {
  const one = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (writer.querySelector(selector));
  const picker = /** @type {HTMLInputElement} */ (one("[type=file]"));
  const news = one("[data-uploads]");
  const { files: url, mostBytes, tooLarge, uploading } = writer.dataset;
  let queue = Promise.resolve();
  let waiting = 0;

  /**
   * @param {string} name of the file
   * @param {() => Promise<Reply>} send
   */
  const inTurn = (name, send) => {
    const line = news.appendChild(onbai.notice("", `${uploading} ${name}`));
    waiting++;
    busy.add(writer);
    queue = queue.then(async () => {
      const reply = await send();
      if (--waiting === 0) busy.delete(writer);
      if (reply.ok) {
        line.remove();
        one("[data-attached]").innerHTML = reply.html;
        // Whoever saves the text also says how the answer stands.
        one("textarea").dispatchEvent(new Event("input", { bubbles: true }));
      } else {
        line.replaceWith(document.createRange().createContextualFragment(reply.html));
        news.querySelector(".notice.bad:not([data-named])")?.prepend(name && `${name}: `);
        news.querySelectorAll(".notice.bad").forEach((notice) => notice.setAttribute("data-named", ""));
      }
    });
  };

  /** @param {File} file */
  const upload = async (file) =>
    file.size > Number(mostBytes)
      ? { status: 413, ok: false, html: onbai.notice("bad", tooLarge).outerHTML, redirect: null }
      : onbai.request(`${url}/upload?name=${encodeURIComponent(file.name)}`, {
          method: "POST",
          body: file,
          headers: { "Content-Type": "application/octet-stream", "HX-Request": "true" },
          signal: AbortSignal.timeout(LONGEST_UPLOAD_MS),
        });

  /** @param {File[]} files */
  const add = (files) => {
    if (waiting === 0) news.replaceChildren();
    files.forEach((file) => inTurn(file.name, () => upload(file)));
  };

  picker.addEventListener("input", (event) => event.stopPropagation());
  picker.addEventListener("change", () => {
    add([...(picker.files ?? [])]);
    picker.value = "";
  });
  writer.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  writer.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    add([...event.dataTransfer.files]);
  });
  writer.addEventListener("click", (event) => {
    const { detach, confirm: question } = /** @type {HTMLElement} */ (event.target).dataset;
    if (!detach || !confirm(question)) return;
    inTurn("", () => onbai.request(`${url}/${detach}`, { method: "DELETE", headers: { "HX-Request": "true" } }));
    picker.focus();
  });
  one("[data-attach]").hidden = false;
};
