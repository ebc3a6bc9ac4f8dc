import { exerciseKey, mergeProgress, PROGRESS } from '../../course/progress.ts';
import { decode, encode, Store } from '../../course/store.ts';
import { fill } from '../../i18n/message.ts';
import { closest, pageMessages, part } from '../base/dom.ts';
import { download } from '../base/download.ts';

const LARGEST_FILE = 1_000_000;

class HanoiProgress extends HTMLElement {
  readonly #text = pageMessages('progress');
  readonly #store = new Store(PROGRESS);
  readonly #lessons = [...document.querySelectorAll<HTMLAnchorElement>('a[data-lesson]')];
  readonly #continue = part<HTMLAnchorElement>(document, 'a[data-continue]');
  readonly #start = { href: this.#continue.href, textContent: this.#continue.textContent };

  constructor() {
    super();
    const picker = part<HTMLInputElement>(this, 'input');
    picker.addEventListener('change', () => {
      const file = picker.files?.[0];
      if (file) void this.#import(file).finally(() => (picker.value = ''));
    });
    this.addEventListener('click', (event) => {
      const name = closest(event, 'button')?.getAttribute('name');
      if (name === 'export') this.#export();
      if (name === 'import') picker.click();
      if (name === 'reset' && confirm(this.#text.confirm)) {
        this.#store.reset();
        this.#show(this.#text.erased);
      }
    });
    // Another tab has made progress, or the reader has come back from a lesson.
    for (const type of ['storage', 'pageshow']) {
      addEventListener(type, () => {
        this.#show();
      });
    }
    this.#show();
  }

  #export(): void {
    const progress = this.#store.read();
    const unread = ['unreadable', 'newer'].includes(this.#store.status);
    const text = (unread ? this.#store.raw() : null) ?? encode(PROGRESS, progress);
    download(new Blob([text], { type: 'application/json' }), 'hanoi-unfolded-progress.json');
  }

  async #import(file: File): Promise<void> {
    const decoded = file.size > LARGEST_FILE ? undefined : decode(PROGRESS, await file.text());
    if (decoded && 'data' in decoded) {
      this.#store.update((progress) => mergeProgress(progress, decoded.data));
      const { status } = this.#store;
      this.#show(status === 'saving' ? this.#text.imported : this.#text.status[status]);
    } else this.#show(fill(this.#text.refused[decoded?.fault ?? 'large'], { file: file.name }));
  }

  #show(outcome?: string): void {
    const text = this.#text;
    const { solved, place } = this.#store.read();
    const { status } = this.#store;
    part(this, '.status').textContent = status === 'saving' ? text.kept : text.status[status];
    if (outcome) part(this, '.outcome').textContent = outcome;

    for (const link of this.#lessons) {
      const { lesson = '', exercises = '' } = link.dataset;
      const keys = exercises.split(' ').map((id) => exerciseKey(lesson, id));
      const values = {
        count: keys.length,
        solved: keys.filter((key) => solved.includes(key)).length,
      };
      const done = link.toggleAttribute('data-done', values.solved === values.count);
      const label = done ? text.done : fill(text.solved, values);
      part(link, '.solved').textContent = values.solved > 0 ? label : '';
    }

    const current = this.#lessons.find((link) => link.dataset.lesson === place?.lesson);
    if (current && place) {
      this.#continue.href = `${current.href}#${place.beat}`;
      this.#continue.textContent = fill(text.continue, {
        title: part(current, 'strong').textContent,
      });
    } else Object.assign(this.#continue, this.#start);
  }
}

customElements.define('hanoi-progress', HanoiProgress);
