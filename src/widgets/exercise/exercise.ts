import { closest, pageMessages, part } from '../base/dom.ts';

/** How an answer stands. A wrong one says why, or names the lesson's `<Miss>` that does. */
export type Judgement =
  | { readonly state: 'right' }
  | { readonly state: 'wrong'; readonly reason?: string; readonly miss?: string }
  | { readonly state: 'incomplete'; readonly reason: string };

type Feedback = Judgement['state'] | 'hint' | 'revealed';

/**
 * Check, hint, reveal and retry, for any kind of question. `data-state` is `open`, `wrong`,
 * `right` or `revealed`. A right answer fires `exercisesolved`, which bubbles.
 */
export abstract class Exercise extends HTMLElement {
  protected readonly text = pageMessages('exercise');
  protected readonly form = part<HTMLFormElement>(this, 'form');

  /** Judges what the form holds, and plays it out if this kind has a figure. */
  protected abstract judge(): Judgement;

  /** Puts the right answer in the form. */
  protected abstract fillInAnswer(): void;

  /** Takes a figure back to how it began. The form resets itself. */
  protected restart?(): void;

  constructor() {
    super();
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#check();
    });
    this.form.addEventListener('reset', () => {
      this.#clear();
      this.restart?.();
    });
    this.form.addEventListener('input', () => {
      if (this.dataset.state !== 'open') this.#clear();
    });
    this.form.addEventListener('click', (event) => {
      const name = closest(event, 'button')?.getAttribute('name');
      if (name === 'hint') this.#say('hint', this.hint());
      if (name === 'reveal') this.reveal();
    });
  }

  reveal(): void {
    this.fillInAnswer();
    this.judge();
    this.dataset.state = 'revealed';
    this.#say('revealed', this.explanation());
  }

  protected hint(): Node | string | undefined {
    return this.#written('[data-hint]');
  }

  protected explanation(): Node | string | undefined {
    return this.#written('[data-answer]');
  }

  /** A field of the form, or a group of radio buttons. */
  protected field(name: string): { value: string } {
    return this.form.elements.namedItem(name) as HTMLInputElement | RadioNodeList;
  }

  #check(): void {
    const judgement = this.judge();
    this.dataset.state = judgement.state === 'incomplete' ? 'open' : judgement.state;
    if (judgement.state === 'right') {
      this.#say('right', this.explanation());
      this.dispatchEvent(new Event('exercisesolved', { bubbles: true }));
      return;
    }
    const miss = 'miss' in judgement ? judgement.miss : undefined;
    const written = miss ? this.#written(`[data-miss="${CSS.escape(miss)}"]`) : undefined;
    this.#say(judgement.state, written ?? judgement.reason ?? this.text.tryAgain);
  }

  #written(selector: string): Node | undefined {
    return this.querySelector<HTMLTemplateElement>(`template${selector}`)?.content.cloneNode(true);
  }

  #say(kind: Feedback, content: Node | string = ''): void {
    const title = document.createElement('strong');
    const body = document.createElement('div');
    title.textContent = this.text.titles[kind];
    body.append(content);
    const feedback = part(this, '.feedback');
    feedback.dataset.kind = kind;
    feedback.replaceChildren(title, body);
  }

  #clear(): void {
    this.dataset.state = 'open';
    part(this, '.feedback').replaceChildren();
  }
}
