// Read by Prism, which comes next: it would otherwise highlight the whole page by itself, blanks and all.
Object.assign(window, { Prism: { manual: true } });
