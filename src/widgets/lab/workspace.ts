import { readFragment, writeFragment, type Program } from '../../lab/address.ts';
import { readSourceFile, refusalOf } from '../../lab/intake.ts';
import {
  isLabLanguage,
  LAB_LANGUAGES,
  mistakenFor,
  type LabLanguage,
} from '../../lab/languages/detect.ts';
import { FIRST_DRAFT, type Draft } from '../../storage/drafts.ts';
import { requestPersistence } from '../../storage/persistence.ts';
import { copyText } from '../base/clipboard.ts';
import { closest, requireElement } from '../base/dom.ts';
import { DraftKeeper } from './draft-keeper.ts';
import { Editor } from './editor.ts';
import { Notices } from './notices.ts';
import type { Programs } from './programs.ts';
import type { LabText } from './sentence.ts';
import { Versions } from './versions.ts';

/**
 * The program being written: its editor, its input, its drafts, and the ways to open another.
 * `onOpen` is called whenever another program takes the editor.
 */
export class Workspace {
  readonly editor: Editor;
  readonly #root: HTMLElement;
  readonly #onOpen: () => void;
  readonly #notices: Notices;
  readonly #programs: Programs;
  readonly #stdin: HTMLTextAreaElement;
  readonly #versions: Versions;
  readonly #drafts = new DraftKeeper({
    onOpen: () => {
      this.#showDraft();
    },
    onChange: () => {
      this.#versions.draw();
    },
  });
  /** A file or link that is still being read. */
  #opening?: Promise<void>;

  constructor(root: HTMLElement, text: LabText, onOpen: () => void) {
    this.#root = root;
    this.#onOpen = onOpen;
    this.#notices = new Notices(root, text);
    this.#programs = JSON.parse(requireElement(root, '.programs').textContent) as Programs;
    this.#stdin = requireElement(root, '[name=stdin]');
    this.editor = new Editor(requireElement(root, '.editor'), {
      label: text.editor.label,
      onEdit: (source, replacesAll) => {
        this.#edit({ source }, replacesAll);
      },
      onPaste: (pasted) => pasted.trim().includes('\n') && this.#switchFor(pasted),
    });
    this.#versions = new Versions(root, text, this.#drafts, {
      sourceOf: (draft) => this.#sourceOf(draft),
      focusEditor: () => {
        this.editor.goTo(1);
      },
    });
  }

  /** Opens the last draft, then what the address holds, and begins to answer the controls. */
  start(): void {
    const actions: Partial<Record<string, () => unknown>> = {
      starter: () => {
        this.#drafts.openCode({ language: this.#language });
      },
      solution: () => {
        const listing = this.#listing('judge');
        if (listing) this.#drafts.openCode(listing);
      },
      share: () => this.#share(),
    };
    requireElement(this.#root, '.workspace').addEventListener('click', (event) => {
      const { action = '', language } = closest(event, 'button')?.dataset ?? {};
      if (isLabLanguage(language)) this.#drafts.switchTo(language);
      else actions[action]?.();
    });
    const picker = requireElement<HTMLInputElement>(this.#root, '[type=file]');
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
    this.#showDraft();
    this.#versions.draw();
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
    if (this.#drafts.shown.own === 'code') requestPersistence();
    return refusal ? undefined : this.program;
  }

  setInput(stdin: string): void {
    if (this.#stdin.value !== stdin) this.#stdin.value = stdin;
    this.#edit({ stdin });
  }

  get #language(): LabLanguage {
    return this.#drafts.shown.language;
  }

  #edit(...change: Parameters<DraftKeeper['edit']>): void {
    if (this.#drafts.isContested) this.#notices.tell('otherTab');
    this.#drafts.edit(...change);
  }

  /** A listing that has no C version is given in C++. */
  #listing(name: string, wanted = this.#language): Omit<Program, 'stdin'> | undefined {
    const versions = Object.hasOwn(this.#programs, name) ? this.#programs[name] : undefined;
    const language = versions?.[wanted] ? wanted : 'cpp';
    const source = versions?.[language];
    return source === undefined ? undefined : { language, source };
  }

  async #openFile(file: File): Promise<void> {
    const read = await readSourceFile(file);
    if ('refusal' in read) {
      this.#notices.refuse(read.refusal, { name: file.name });
      return;
    }
    const { source, language = this.#language } = read;
    this.#drafts.openCode({ language, source, own: 'code' });
    this.#notices.tell('opened', { name: file.name, language: LAB_LANGUAGES[language].name });
  }

  /** Opens what the address holds, and takes that out of it, so that a reload keeps later edits. */
  async #openLink(): Promise<void> {
    const link = await readFragment(location.hash);
    if (!link) return;
    if ('refusal' in link) {
      this.#notices.refuse(link.refusal);
      return;
    }
    const code = 'source' in link ? link : this.#listing(link.listing, link.language);
    if (!code) {
      this.#notices.refuse('badLink');
      return;
    }
    this.#drafts.open({ ...code, stdin: link.stdin ?? FIRST_DRAFT.stdin });
    this.#notices.tell('linked');
    if (this.#drafts.isSaved) history.replaceState(null, '', location.pathname);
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
    this.#drafts.openCode({ language, source, own: 'code' });
    this.#notices.tell('switched', { language: LAB_LANGUAGES[language].name });
    return true;
  }

  #sourceOf({ language, source }: Draft): string {
    return source ?? this.#programs.starter?.[language] ?? '';
  }

  #showDraft(): void {
    const { shown } = this.#drafts;
    const { language } = shown;
    this.editor.show(language, this.#sourceOf(shown));
    this.#stdin.value = shown.stdin;
    for (const tab of this.#root.querySelectorAll<HTMLElement>('.workspace [data-language]')) {
      tab.ariaPressed = String(tab.dataset.language === language);
    }
    this.#notices.clear();
    this.#onOpen();
  }
}
