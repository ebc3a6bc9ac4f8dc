import { Store } from '../../storage/store.ts';
import { readFragment, writeFragment, type Program } from '../../lab/address.ts';
import { DRAFTS, edited, replaced, restored, type Drafts } from '../../storage/drafts.ts';
import { readSourceFile, refusalOf } from '../../lab/intake.ts';
import {
  isLabLanguage,
  LAB_LANGUAGES,
  mistakenFor,
  type LabLanguage,
} from '../../lab/languages.ts';
import { copyText } from '../base/clipboard.ts';
import { closest, part } from '../base/dom.ts';
import { Editor } from './editor.ts';
import { Notices } from './notices.ts';
import type { Programs } from './programs.ts';
import type { LabText } from './sentence.ts';

/**
 * The program being written: its editor, its input, its drafts, and the ways to open another.
 * `onOpen` is called whenever another program takes the editor.
 */
export class Desk {
  readonly editor: Editor;
  readonly #root: HTMLElement;
  readonly #onOpen: () => void;
  readonly #notices: Notices;
  readonly #programs: Programs;
  readonly #stdin: HTMLTextAreaElement;
  readonly #store = new Store(DRAFTS);
  #language = this.#store.read().language;
  /** A file or link that is still being read. */
  #opening?: Promise<void>;

  constructor(root: HTMLElement, text: LabText, onOpen: () => void) {
    this.#root = root;
    this.#onOpen = onOpen;
    this.#notices = new Notices(root, text);
    this.#programs = JSON.parse(part(root, '.programs').textContent) as Programs;
    this.#stdin = part(root, '[name=stdin]');
    this.editor = new Editor(part(root, '.editor'), {
      label: text.editor.label,
      onEdit: (source) => this.#save((all) => edited(all, this.#language, source)),
      onPaste: (pasted) => pasted.trim().includes('\n') && this.#switchFor(pasted),
    });
  }

  /** Opens the last draft, then what the address holds, and begins to answer the controls. */
  start(): void {
    const actions: Partial<Record<string, () => unknown>> = {
      starter: () => this.#openListing('starter'),
      solution: () => this.#openListing('judge'),
      earlier: () => {
        this.#open(this.#language, (all) => restored(all, this.#language));
        // The button may have gone, and the focus must not go with it.
        if (part(this.#root, '[data-action=earlier]').hidden) this.editor.goTo(1);
      },
      share: () => this.#share(),
    };
    part(this.#root, '.desk').addEventListener('click', (event) => {
      const { action = '', language } = closest(event, 'button')?.dataset ?? {};
      if (isLabLanguage(language)) this.#open(language);
      else actions[action]?.();
    });
    const picker = part<HTMLInputElement>(this.#root, '[type=file]');
    picker.addEventListener('change', () => {
      const [file] = picker.files ?? [];
      if (file) this.#opening = this.#openFile(file).finally(() => (picker.value = ''));
    });
    this.#stdin.addEventListener('input', () => {
      this.setInput(this.#stdin.value);
    });
    addEventListener('hashchange', () => {
      this.#opening = this.#openLink();
    });
    this.#stdin.value = this.#store.read().stdin;
    this.#open(this.#language);
    this.#opening = this.#openLink();
  }

  get program(): Program {
    return { language: this.#language, source: this.editor.source, stdin: this.#stdin.value };
  }

  /** The program, unless there is a reason not to run it, which is then shown. */
  async runnable(): Promise<Program | undefined> {
    await this.#opening;
    const refusal = refusalOf(this.program);
    if (refusal) this.#notices.refuse(refusal);
    else if (!this.#switchFor(this.editor.source)) this.#notices.clear();
    return refusal ? undefined : this.program;
  }

  setInput(stdin: string): void {
    if (this.#stdin.value !== stdin) this.#stdin.value = stdin;
    this.#save((all) => ({ ...all, stdin }));
  }

  /** Gives false if there is no such listing. One that has no C version opens in C++. */
  #openListing(name: string, wanted = this.#language): boolean {
    const versions = Object.hasOwn(this.#programs, name) ? this.#programs[name] : undefined;
    const language = versions?.[wanted] ? wanted : 'cpp';
    const source = versions?.[language];
    if (source) this.#open(language, (all) => replaced(all, language, source));
    return source !== undefined;
  }

  async #openFile(file: File): Promise<void> {
    const read = await readSourceFile(file);
    if ('refusal' in read) {
      this.#notices.refuse(read.refusal, { name: file.name });
      return;
    }
    const { source, language = this.#language } = read;
    this.#open(language, (all) => replaced(all, language, source, true));
    this.#notices.tell('opened', { name: file.name, language: LAB_LANGUAGES[language].name });
  }

  /** Opens what the address holds, and takes that out of it, so that a reload keeps later edits. */
  async #openLink(): Promise<void> {
    const link = await readFragment(location.hash);
    if (!link) return;
    if ('source' in link) {
      this.#open(link.language, (all) => replaced(all, link.language, link.source));
    } else if ('refusal' in link || !this.#openListing(link.listing, link.language)) {
      this.#notices.refuse('refusal' in link ? link.refusal : 'badLink');
      return;
    }
    this.setInput(link.stdin ?? DRAFTS.empty.stdin);
    this.#notices.tell('linked');
    if (this.#store.status === 'saving') history.replaceState(null, '', location.pathname);
  }

  async #share(): Promise<void> {
    const program = await this.runnable();
    if (!program) return;
    const address = writeFragment(program).then(
      (hash) => location.origin + location.pathname + hash,
    );
    const copied = await copyText(address);
    if (!copied) history.replaceState(null, '', await address);
    this.#notices.tell(copied ? 'copied' : 'notCopied');
  }

  /** If the source is plainly in another language, opens it in that, and gives true. */
  #switchFor(source: string): boolean {
    const language = mistakenFor(source, this.#language);
    if (language === 'java') this.#notices.refuse('java');
    if (!isLabLanguage(language)) return false;
    this.#open(language, (all) => replaced(all, language, source, true));
    this.#notices.tell('switched', { language: LAB_LANGUAGES[language].name });
    return true;
  }

  /** Shows a language's draft, after any change to the drafts. */
  #open(language: LabLanguage, change = (all: Drafts) => all): void {
    this.#language = language;
    const draft = this.#save((all) => ({ ...change(all), language })).drafts[language];
    this.editor.show(language, draft?.source ?? this.#programs.starter?.[language] ?? '');
    for (const tab of this.#root.querySelectorAll<HTMLElement>('.desk [data-language]')) {
      tab.ariaPressed = String(tab.dataset.language === language);
    }
    this.#notices.clear();
    this.#onOpen();
  }

  #save(change: (all: Drafts) => Drafts): Drafts {
    const all = this.#store.update(change);
    const hasEarlier = all.drafts[this.#language]?.earlier !== undefined;
    part(this.#root, '[data-action=earlier]').hidden = !hasEarlier;
    this.#notices.showStorage(this.#store);
    return all;
  }
}
