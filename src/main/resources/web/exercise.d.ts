// The parts of CodeMirror that our editors call.
type Position = { line: number; ch: number };

interface CodeEditor {
  on(event: "change", listener: () => void): void;
  display: { input: { readDOMTimeout: number | null; updateFromDOM(): void } };
  save(): void;
  focus(): void;
  refresh(): void;
  setValue(text: string): void;
  getValue(): string;
  getLine(line: number): string;
  getCursor(): Position;
  getSelection(): string;
  replaceSelection(text: string): void;
  coordsChar(point: { left: number; top: number }, mode: "window"): Position;
  getWrapperElement(): HTMLElement;
  setCursor(position: Position): void;
  setSelection(from: Position, to: Position): void;
  replaceRange(text: string, at: Position): void;
  setOption(name: string, value: unknown): void;
  operation(changes: () => void): void;
  lineCount(): number;
  somethingSelected(): boolean;
  execCommand(name: string): void;
  getInputField(): HTMLElement;
  scrollIntoView(position: { line: number; ch: number }, margin: number): void;
  addLineClass(line: number, where: string, name: string): object;
  removeLineClass(line: object, where: string, name: string): void;
  addLineWidget(line: number, node: Element): { clear(): void };
}

type LineStream = { sol(): boolean; next(): void; match(pattern: RegExp): unknown };

declare const CodeMirror: {
  fromTextArea(area: HTMLTextAreaElement, options: object): CodeEditor;
  defineMode(name: string, mode: () => { token(stream: LineStream): string | null }): void;
};
