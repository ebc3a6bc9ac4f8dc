import { fill } from '../i18n/message.ts';
import { closest, pageMessages, part } from '../widgets/base/dom.ts';
import { figureAt, figuresOf, titleOf, type Stop } from './deck.ts';
import { elapsedMs, formatElapsed, toggleTimer, type Timer } from './timer.ts';

const copies = (nodes: Iterable<Node>) => Array.from(nodes, (node) => node.cloneNode(true));

/** What only the speaker sees: the next press, the answer, the notes, the prose and the time. */
export class SpeakerDesk {
  readonly #text = pageMessages('stage').speakerView;
  readonly #root: HTMLElement;
  #timer: Timer = { bankedMs: 0 };
  #shown?: Stop;

  constructor(root: HTMLElement, setTimer: (timer: Timer) => void) {
    this.#root = root;
    document.title = fill(this.#text.title, { title: titleOf(document.body) });
    root.addEventListener('click', (event) => {
      const name = closest(event, 'button')?.getAttribute('name');
      if (name === 'pause') setTimer(toggleTimer(this.#timer, Date.now()));
      if (name === 'restart') setTimer({ bankedMs: 0, since: Date.now() });
    });
    setInterval(() => {
      this.#showTime();
    }, 500);
  }

  show(deck: readonly Stop[], index: number, timer: Timer): void {
    this.#timer = timer;
    this.#showTime();
    const stop = deck[index];
    if (!stop || stop === this.#shown) return;
    const { beat } = stop;
    if (beat !== this.#shown?.beat) this.#root.querySelector('.script')?.scrollTo(0, 0);
    this.#shown = stop;

    const onSlide = new Set<Element>(figuresOf(beat));
    const prose = [...beat.children].filter(
      (child) =>
        !onSlide.has(child) &&
        !child.matches('h1, h2, script, dialog, .notes, .slide-lines, .eyebrow'),
    );
    const solution = figureAt(stop)?.solution?.();
    this.#fill('answer', solution ? [solution] : []);
    this.#fill('notes', copies(beat.querySelectorAll('.notes > *')));
    this.#fill('prose', copies(prose));

    const nextBeat = deck.slice(index).find((later) => later.beat !== beat)?.beat;
    const then = nextBeat && fill(this.#text.nextBeat, { title: titleOf(nextBeat) });
    part(this.#root, '.next-beat').textContent = then ?? (deck[index + 1] ? '' : this.#text.end);
    const preview = new URL(`?view=preview#${(deck[index + 1] ?? stop).position}`, location.href);
    part<HTMLIFrameElement>(this.#root, 'iframe').contentWindow?.location.replace(preview);
  }

  #fill(name: string, content: (Node | string)[]): void {
    const section = part(this.#root, `[data-part=${name}]`);
    section.hidden = content.length === 0;
    part(section, 'div').replaceChildren(...content);
  }

  #showTime(): void {
    const running = this.#timer.since !== undefined;
    part(this.#root, '[role=timer]').textContent = formatElapsed(
      elapsedMs(this.#timer, Date.now()),
    );
    part(this.#root, '[name=pause] .label').textContent = running
      ? this.#text.pause
      : this.#text.resume;
  }
}
