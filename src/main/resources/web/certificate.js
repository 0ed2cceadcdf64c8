document.getElementById("Print")?.addEventListener("click", () => window.print());
