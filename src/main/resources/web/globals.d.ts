// The parts of the browser libraries that our scripts call.
declare const Prism: {
  highlightElement(code: Element): void;
  plugins: { autoloader: { languages_path: string } };
};

declare const katex: { render(tex: string, into: Element, options: object): void };

declare const mermaid: {
  initialize(options: object): void;
  render(id: string, source: string): Promise<{ svg: string }>;
};

declare const htmx: { swap(target: string, html: string, options: { swapStyle: string }): void };
