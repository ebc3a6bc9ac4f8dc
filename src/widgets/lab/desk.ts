import { decode } from '../../check/decode.ts';
import { Store } from '../../course/store.ts';
import { fill, type MessageValues } from '../../i18n/message.ts';
import { readFragment, writeFragment, type Program } from '../../lab/address.ts';
import { DRAFTS, edited, replaced, type Drafts } from '../../lab/drafts.ts';
import { LAB_LANGUAGES, mistakenFor, recognise, type LabLanguage } from '../../lab/languages.ts';
import { LIMITS } from '../../lab/limits.ts';
import { patch } from '../../views/patch.ts';
import { part } from '../base/dom.ts';
import { Editor } from './editor.ts';
import type { Programs } from './programs.ts';
import type { LabText } from './sentence.ts';

type Notice = keyof LabText['notices'];

const REFUSALS: readonly Notice[] = [
  'badLink',
  'newerLink',
  'java',
  'empty',
  'longSource',
  'longInput',
  'notText',
  'unreadFile',
];

/** The program being written: its editor, its input, its drafts, and the ways to open another. */
export class Desk {
  readonly editor: Editor;
  readonly #root: HTMLElement;
  readonly #text: LabText;
  readonly #onOpen: () => void;
  readonly #store = new Store(DRAFTS);
  readonly #stdin: HTMLTextAreaElement;
  readonly #programs: Programs;
  #language: LabLanguage;

  constructor(
    root: HTMLElement,
    text: LabText,
    handlers: { onRun: () => void; onOpen: () => void },
  ) {
    [this.#root, this.#text, this.#onOpen] = [root, text, handlers.onOpen];
    this.#programs = JSON.parse(part(root, '.programs').textContent) as Programs;
    this.editor = new Editor(part(root, '.editor'), {
      label: text.editor.label,
      onRun: handlers.onRun,
      onEdit: (source) => this.#save((all) => edited(all, this.#language, source)),
      onPaste: (pasted) => pasted.trim().includes('\n') && this.#switchFor(pasted),
    });
    const { language, stdin } = this.#store.read();
    this.#language = language;
    this.#stdin = part(root, '[name=stdin]');
    this.#stdin.value = stdin;
    this.#stdin.addEventListener('input', () => {
      this.setInput(this.#stdin.value);
    });
  }

  get program(): Program {
    return { language: this.#language, source: this.editor.source, stdin: this.#stdin.value };
  }

  /** The program, unless there is a reason not to run it, which is then shown. */
  runnable(): Program | undefined {
    const { language, source, stdin } = this.program;
    if (source.trim() === '') this.#tell('empty');
    else if (source.length > LIMITS.sourceLength)
      this.#tell('longSource', { most: LIMITS.sourceLength });
    else if (stdin.length > LIMITS.inputLength)
      this.#tell('longInput', { most: LIMITS.inputLength });
    else if (mistakenFor(source, language) === 'java') this.#tell('java');
    else {
      if (!this.#switchFor(source)) this.#tell();
      return this.program;
    }
    return undefined;
  }

  setInput(stdin: string): void {
    if (this.#stdin.value !== stdin) this.#stdin.value = stdin;
    this.#save((all) => ({ ...all, stdin }));
  }

  choose(language = this.#language): void {
    this.#open(language, (all) => ({ ...all, language }));
  }

  /** Gives false if there is no such listing. One that has no C version opens in C++. */
  openListing(name: string, wanted = this.#language): boolean {
    const versions = Object.hasOwn(this.#programs, name) ? this.#programs[name] : undefined;
    const language = versions?.[wanted] ? wanted : 'cpp';
    const source = versions?.[language];
    if (source) this.#open(language, (all) => replaced(all, language, source));
    return source !== undefined;
  }

  restoreEarlier(): void {
    const earlier = this.#store.read().drafts[this.#language]?.earlier;
    if (earlier !== undefined) this.#openOwn(this.#language, earlier);
  }

  async openFile(file: File): Promise<void> {
    const { name, size } = file;
    const bytes =
      size > 4 * LIMITS.sourceLength ? null : await file.arrayBuffer().catch(() => undefined);
    const source = bytes ? decode(new Uint8Array(bytes)).replace(/\r\n?/g, '\n') : '';
    const language = recognise(source, name) ?? this.#language;
    if (bytes === undefined) this.#tell('unreadFile', { name });
    else if (source.includes('\0')) this.#tell('notText', { name });
    else if (!bytes || source.length > LIMITS.sourceLength)
      this.#tell('longSource', { most: LIMITS.sourceLength });
    else if (language === 'java') this.#tell('java');
    else {
      this.#openOwn(language, source);
      this.#tell('opened', { name, language: LAB_LANGUAGES[language].name });
    }
  }

  /** Opens what the address holds, and takes that out of it, so that a reload keeps later edits. */
  async openLink(): Promise<void> {
    const link = await readFragment(location.hash);
    if (!link) return;
    if ('fault' in link || ('listing' in link && !this.openListing(link.listing, link.language))) {
      this.#tell('fault' in link ? link.fault : 'badLink');
      return;
    }
    if ('program' in link)
      this.#open(link.program.language, (all) =>
        replaced(all, link.program.language, link.program.source),
      );
    this.setInput(('program' in link ? link.program : link).stdin ?? DRAFTS.empty.stdin);
    this.#tell('linked');
    if (this.#store.status === 'saving') history.replaceState(null, '', location.pathname);
  }

  async share(): Promise<void> {
    const program = this.runnable();
    if (!program) return;
    const address = location.origin + location.pathname + (await writeFragment(program));
    try {
      await navigator.clipboard.writeText(address);
      this.#tell('copied');
    } catch {
      history.replaceState(null, '', address);
      this.#tell('notCopied');
    }
  }

  #switchFor(source: string): boolean {
    const language = mistakenFor(source, this.#language);
    if (language === 'java') this.#tell('java');
    if (!language || language === 'java') return false;
    this.#openOwn(language, source);
    this.#tell('switched', { language: LAB_LANGUAGES[language].name });
    return true;
  }

  #openOwn(language: LabLanguage, source: string): void {
    this.#open(language, (all) => replaced(all, language, source, true));
  }

  #open(language: LabLanguage, change: (all: Drafts) => Drafts): void {
    this.#language = language;
    const source =
      this.#save(change).drafts[language]?.source ?? this.#programs.starter?.[language];
    this.editor.show(language, source ?? '');
    for (const tab of this.#root.querySelectorAll<HTMLElement>('[data-language]')) {
      tab.ariaPressed = String(tab.dataset.language === language);
    }
    this.#tell();
    this.#onOpen();
  }

  #save(change: (all: Drafts) => Drafts): Drafts {
    const all = this.#store.update(change);
    const { status } = this.#store;
    patch(part(this.#root, '.storage'), {}, status === 'saving' ? '' : this.#text.storage[status]);
    part(this.#root, '[data-action=earlier]').hidden =
      all.drafts[this.#language]?.earlier === undefined;
    return all;
  }

  #tell(notice?: Notice, values?: MessageValues): void {
    const message = notice ? fill(this.#text.notices[notice], values) : '';
    const refused = notice !== undefined && REFUSALS.includes(notice);
    patch(part(this.#root, '.desk-notice[role=alert]'), {}, refused ? message : '');
    patch(part(this.#root, '.desk-notice[role=status]'), {}, refused ? '' : message);
  }
}
