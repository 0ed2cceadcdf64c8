for (const button of document.querySelectorAll("button[data-confirm]")) {
  button.addEventListener("click", (event) => {
    if (!window.confirm(button.getAttribute("data-confirm") ?? "")) event.preventDefault();
  });
}

for (const link of document.querySelectorAll(".copy-link")) {
  const field = link.querySelector("input");
  const button = link.querySelector("button");
  if (!field || !button) continue;
  const label = button.textContent;
  button.addEventListener("click", async () => {
    field.select();
    // Over plain HTTP there is no clipboard, and the selection is left for the keyboard.
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(field.value);
    button.textContent = button.dataset.copied ?? label;
    setTimeout(() => (button.textContent = label), 2000);
  });
}

// The server cuts off a large upload before any page could say why.
for (const field of document.querySelectorAll("input")) {
  const { mostBytes, tooLarge = "" } = field.dataset;
  if (!mostBytes) continue;
  field.addEventListener("change", () => {
    field.setCustomValidity((field.files?.[0]?.size ?? 0) > Number(mostBytes) ? tooLarge : "");
  });
}
