// Photos of handwriting often lie on their side.

/**
 * A quarter turn clockwise, for this page only.
 * @param {Element} figure
 */
export const turn = (figure) => {
  const frame = /** @type {HTMLElement | null} */ (figure.querySelector(".marking-picture"));
  const picture = frame?.querySelector("img");
  if (!frame || !picture?.naturalWidth) return;
  const quarters = (Number(frame.style.getPropertyValue("--quarters")) + 1) % 4;
  frame.style.setProperty("--quarters", String(quarters));
  frame.style.setProperty("--shape", String(picture.naturalHeight / picture.naturalWidth));
  frame.classList.toggle("on-its-side", quarters % 2 === 1);
};
