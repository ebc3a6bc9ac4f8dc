import { mergeProgress, PROGRESS } from '../../storage/progress.ts';
import { FORMATS } from '../../storage/formats.ts';
import { decode, encode } from '../../storage/format.ts';
import { resetStores, Store } from '../../storage/store.ts';
import { fill } from '../../i18n/message.ts';
import { closest, pageMessages, part } from '../base/dom.ts';
import { download } from '../base/download.ts';
import { courseMarker } from './course-marks.ts';

const LARGEST_FILE = 1_000_000;

class HanoiProgress extends HTMLElement {
  readonly #text = pageMessages('progress');
  readonly #store = new Store(PROGRESS);
  readonly #markCourse = courseMarker(this.#text);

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
      if (name === 'reset' && confirm(this.#text.confirm)) this.#reset();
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
    const text = (unread ? this.#store.text : null) ?? encode(PROGRESS, progress);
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

  #reset(): void {
    resetStores(FORMATS);
    this.#show(this.#text.erased);
  }

  #show(outcome?: string): void {
    const text = this.#text;
    this.#markCourse(this.#store.read());
    const { status } = this.#store;
    part(this, '.status').textContent = status === 'saving' ? text.kept : text.status[status];
    if (outcome) part(this, '.outcome').textContent = outcome;
  }
}

customElements.define('hanoi-progress', HanoiProgress);
