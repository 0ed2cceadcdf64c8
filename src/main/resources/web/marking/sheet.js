// One answer's form: what the keys do to it, and what it adds up to.

/** @param {Element} sheet */
export const formOf = (sheet) => /** @type {HTMLFormElement | null} */ (sheet.querySelector("form[data-mark]"));

/** @param {HTMLFormElement} form */
const partsOf = (form) => ({
  lines: [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name=line]"))],
  points: /** @type {HTMLInputElement} */ (form.querySelector("[name=points]")),
  comment: /** @type {HTMLTextAreaElement} */ (form.querySelector("[name=comment]")),
});

/** @param {Element} field */
const touch = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

/** @param {number} points */
const rounded = (points) => Number(points.toFixed(7));

/**
 * Only a hint for the marker: the server works the mark out.
 * @param {HTMLFormElement} form
 */
const total = (form) => {
  const sum = partsOf(form).lines.reduce((points, line) => points + (line.checked ? Number(line.dataset.points) : 0), Number(form.dataset.start));
  return Math.max(0, Math.min(Number(form.dataset.outOf), rounded(sum)));
};

/** @param {HTMLFormElement} form */
export const isEmpty = (form) => !partsOf(form).points.value.trim() && !partsOf(form).lines.some((line) => line.checked);

/**
 * Told before the next answer shows. The server has the last word.
 * @param {HTMLFormElement} form
 */
export const hasBadPoints = (form) => {
  const points = Number(partsOf(form).points.value.replace(",", "."));
  return !(points >= 0 && points <= Number(form.dataset.outOf));
};

/** @param {HTMLFormElement} form */
export const showTotal = (form) => {
  const { lines, points } = partsOf(form);
  points.placeholder = lines.some((line) => line.checked) ? total(form).toLocaleString(document.documentElement.lang) : "";
};

/**
 * Points that were not typed here give way to the lines, so that a tick never seems to do nothing.
 * @param {HTMLFormElement} form
 * @param {EventTarget | null} field that has changed
 */
export const changed = (form, field) => {
  const { lines, points } = partsOf(form);
  if (lines.some((line) => line === field) && points.value && [0, Number(form.dataset.outOf)].includes(Number(points.value))) {
    points.value = "";
    touch(points);
  }
  showTotal(form);
};

/**
 * @param {HTMLFormElement} form
 * @param {boolean} full
 */
const giveAllOrNothing = (form, full) => {
  const { lines, points } = partsOf(form);
  const gains = lines.filter((line) => Number(line.dataset.points) > 0);
  // Lines that add up to more than the whole are alternatives, and cannot all apply.
  const allApply = rounded(gains.reduce((sum, line) => sum + Number(line.dataset.points), 0)) <= Number(form.dataset.outOf);
  lines.forEach((line) => (line.checked = full && allApply && gains.includes(line)));
  if (lines.length) touch(lines[0]);
  const wanted = full ? Number(form.dataset.outOf) : 0;
  points.value = total(form) === wanted && lines.some((line) => line.checked) ? "" : String(wanted);
  touch(points);
};

/**
 * Returns whether the key meant something.
 * @param {HTMLFormElement} form
 * @param {string} key in lower case
 */
export const press = (form, key) => {
  const { lines, points, comment } = partsOf(form);
  if (/^[0-9]$/.test(key) && lines.length === 0) {
    points.focus();
    points.value = key;
    touch(points);
  } else if (/^[1-9]$/.test(key)) lines[Number(key) - 1]?.click();
  else if (key === "0" || key === "f") giveAllOrNothing(form, key === "f");
  else if (key === "p") points.select();
  else if (key === "c") comment.focus();
  else return false;
  if (key === "p") points.focus();
  return true;
};

/**
 * @param {HTMLFormElement} form
 * @param {string} text
 */
export const reuse = (form, text) => {
  const { comment } = partsOf(form);
  if (!comment.value.includes(text)) comment.value = `${comment.value.trim()}\n\n${text}`.trim();
  touch(comment);
};

/**
 * Lets a sheet that was loaded ahead offer the comment that has just been written.
 * @param {Element} sheet
 * @param {string} text
 */
export const offerComment = (sheet, text) => {
  const offers = sheet.querySelector(".marking-comments");
  if (!text || !offers || [...offers.children].some((offer) => offer.textContent === text)) return;
  offers.prepend(onbai.element("button", { type: "button", title: text, textContent: text }));
};
