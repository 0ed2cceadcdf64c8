// As on the forms, the time zone goes along, for an account that is made on the way.
for (const link of document.querySelectorAll("a[data-provider]")) {
  const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
  link.setAttribute("href", `${link.getAttribute("href")}&zone=${zone}`);
}
