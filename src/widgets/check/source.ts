import { decode, isTooLarge } from '../../problems/hanoi/check/decode.ts';
import { requireElement } from '../base/dom.ts';

/** A text box grows sluggish beyond this, so of a longer text it shows only the beginning. */
const EDITABLE_BYTES = 200_000;
const PREVIEW_BYTES = 4000;

interface Listener {
  /** `isTyping` is for a change that more are likely to follow. */
  changed(isTyping: boolean): void;
  refused(reason: 'tooLarge' | 'unreadable'): void;
}

/** The text to check, whether typed, pasted, dropped or opened. */
export class Source {
  readonly #box: HTMLTextAreaElement;
  readonly #note: HTMLElement;
  readonly #listener: Listener;
  #long?: Blob;

  constructor(root: Element, listener: Listener) {
    this.#box = requireElement<HTMLTextAreaElement>(root, 'textarea');
    this.#note = requireElement(root, '.preview-note');
    this.#listener = listener;
    const picker = requireElement<HTMLInputElement>(root, '[type=file]');

    this.#box.addEventListener('input', (event) => {
      listener.changed(event.inputType !== 'insertFromPaste');
    });
    this.#box.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (text.length <= EDITABLE_BYTES && !this.#long) return;
      event.preventDefault();
      if (isTooLarge(text.length)) listener.refused('tooLarge');
      else void this.#open(new Blob([text]));
    });
    this.#box.addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    this.#box.addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void this.#open(file);
    });
    requireElement(root, '[name=open]').addEventListener('click', () => {
      picker.click();
    });
    picker.addEventListener('change', () => {
      const file = picker.files?.[0];
      if (file) void this.#open(file);
      // So that the same file, written anew, can be opened again.
      picker.value = '';
    });
  }

  get content(): string | Blob {
    return this.#long ?? this.#box.value;
  }

  replace(text: string, long?: Blob): void {
    this.#long = long;
    this.#box.value = text;
    this.#box.scrollTop = 0;
    this.#box.readOnly = long !== undefined;
    this.#note.hidden = !long;
    this.#listener.changed(false);
  }

  /** Selects a line of the text, and scrolls to it. */
  select(line: number): void {
    const lines = this.#box.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    this.#box.focus();
    this.#box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    const lineHeight = parseFloat(getComputedStyle(this.#box).lineHeight);
    this.#box.scrollTop = line * lineHeight - this.#box.clientHeight / 2;
  }

  async #open(file: Blob): Promise<void> {
    if (isTooLarge(file.size)) {
      this.#listener.refused('tooLarge');
      return;
    }
    try {
      // A copy, as a file that its program writes again can no longer be read.
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (bytes.length <= EDITABLE_BYTES) this.replace(decode(bytes));
      else this.replace(`${decode(bytes.subarray(0, PREVIEW_BYTES))}…`, new Blob([bytes]));
    } catch {
      this.#listener.refused('unreadable');
    }
  }
}
