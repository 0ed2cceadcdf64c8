// The parts of the browser libraries that our scripts call.
declare const Prism: {
  highlightElement(code: Element): void;
  plugins: { autoloader: { languages_path: string } };
};

declare const katex: { render(tex: string, into: Element, options: object): void };

type Mermaid = {
  initialize(options: object): void;
  detectType(source: string): string;
  render(id: string, source: string): Promise<{ svg: string }>;
};

declare const htmx: { process(element: Element): void; swap(target: string | Element, html: string, options: { swapStyle: string; settleDelay?: number }): void };

/** What a person has entered in a form, by the fields' names. */
type Entered = Record<string, string[]>;

/** With status 0 the site was not reached, and `html` is a notice that says so. */
type Reply = { status: number; ok: boolean; html: string; redirect: string | null };

/** A rating as `POST /api/v1/reviews` takes it. */
type HeldRating = { key: string; itemId: string; rating: number; at: string; round?: number };

/** What site.js lends to its own files and to a page's modules. */
declare const onbai: {
  newKey(): string;
  element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>): HTMLElementTagNameMap[Tag];
  parse(html: string): Document;
  /** To a screen reader. */
  announce(text: string | null | undefined): void;
  notice(tone: string, text: string | undefined): HTMLElement;
  /** Reloads a page that is only out of date, unless that would cancel a link that the reader has just pressed. */
  refresh(): void;
  request(url: string, init?: RequestInit & { headers?: Record<string, string> }): Promise<Reply>;
  /** A string is HTML, and an empty one takes back what was said. */
  say(near: Element, message: string | HTMLElement, reveal?: boolean): void;
  entered(form: Element): Entered;
  enter(form: Element, values: Entered): void;
  recall<T>(store: "localStorage" | "sessionStorage", key: string): T | null;
  keep(store: "localStorage" | "sessionStorage", key: string, value: unknown): void;
  /** The addresses of the files that it takes to draw these diagrams. */
  diagramFiles(sources: string[]): Promise<string[]>;
  /** What is kept for use with no signal. It is its owner's: the person who was signed in when the page opened. */
  device: {
    owner: string;
    /** Settles once what was kept for anyone else is gone. */
    cleared: Promise<void>;
    keysWith(prefix: string): string[];
    isOwners(): boolean;
    recall<T>(name: string): T | null;
    keep(name: string, value: unknown): void;
  };
  /** The ratings that the site has not acknowledged yet. */
  ratings: {
    waiting(): number;
    /** Shows how many there are. */
    tell(): void;
    /** False if the device cannot keep it. */
    hold(review: HeldRating): boolean;
    /** One that was sent may have arrived, though no reply did. */
    isUnsent(key: string): boolean;
    /** Drops one that is unsent, and says whether it was. */
    withdraw(key: string): boolean;
    /** Whether none is left. */
    send(): Promise<boolean>;
  };
};
