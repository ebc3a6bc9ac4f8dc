import { fill } from '../i18n/message.ts';
import { closest, pageMessages, part } from '../widgets/base/dom.ts';
import { addressWriter } from '../widgets/base/history.ts';
import { figureAt, figuresOf, figuresReady, readDeck, type Stop } from './deck.ts';
import { BINDINGS, listenForKeys, type StageAction } from './keys.ts';
import { joinWindows, recall, remember, type Show, type Signal } from './link.ts';
import { aimSpotlight, isOn, operate, runProjector, setSwitch, SWITCHES } from './projector.ts';
import { SpeakerDesk } from './speaker.ts';
import type { Timer } from './timer.ts';

/** Shows one stop of a lesson, and keeps the address and the lesson's other windows with it. */
class HanoiStage extends HTMLElement {
  readonly #text = pageMessages('stage');
  /** `preview` is the speaker's look ahead: it follows its own address, and no other window. */
  readonly #view = document.documentElement.dataset.view;
  readonly #veil = part(this, '.veil');
  readonly #remember = addressWriter(remember);
  #send?: (signal: Signal) => void;
  #desk?: SpeakerDesk;
  #deck: Stop[] = [];
  #index = 0;
  #timer: Timer = { bankedMs: 0, since: Date.now() };
  /** Set while a stop is being put on show, when the figures' own change events mean nothing. */
  #applying = false;

  connectedCallback(): void {
    void figuresReady(this).then(() => {
      this.#deck = readDeck(this);
      if (this.#view !== 'preview') this.#takePart();
      addEventListener('hashchange', () => {
        this.#followAddress();
        this.#publish();
      });
      const recalled = recall();
      if (recalled) this.#apply(recalled);
      else this.#followAddress();
      if (!this.#send) return;
      this.#remember(this.#show);
      this.#send({ type: 'hello' });
    });
  }

  get #show(): Show {
    const stop = this.#deck[this.#index];
    const figure = stop && figureAt(stop)?.state;
    return {
      position: stop?.position ?? '',
      figure,
      switches: SWITCHES.filter(isOn),
      timer: this.#timer,
    };
  }

  #takePart(): void {
    this.#send = joinWindows((signal) => {
      if (signal.type === 'hello') this.#publish();
      else if (signal.type === 'spot') aimSpotlight(this.#veil, signal.spot);
      else {
        this.#apply(signal.show);
        this.#remember(this.#show);
      }
    });
    if (this.#view === 'speaker') {
      this.#desk = new SpeakerDesk(part(this, '.desk'), (timer) => {
        this.#apply({ ...this.#show, timer });
        this.#publish();
      });
    }
    runProjector(this.#veil, new AbortController().signal, (spot) =>
      this.#send?.({ type: 'spot', spot }),
    );
    listenForKeys(BINDINGS, (action) => {
      this.#act(action);
    });
    this.addEventListener('click', (event) => {
      const action = closest(event, '[data-action]')?.dataset.action;
      if (action) this.#act(action as StageAction);
      if (closest(event, 'dialog a'))
        this.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    });
    this.addEventListener('figurechange', () => {
      if (!this.#applying) this.#publish();
    });
  }

  #act(action: StageAction): void {
    const open = this.querySelector<HTMLDialogElement>('dialog[open]');
    open?.close();
    part(this, '.stage-notice').hidden = true;
    const last = this.#deck.length - 1;

    if (action === 'overview' || action === 'help') {
      const dialog = part<HTMLDialogElement>(this, `#stage-${action}`);
      if (dialog !== open) dialog.showModal();
    } else if (action === 'speaker') this.#openSpeakerWindow();
    else if (action === 'first' || action === 'last') this.#goTo(action === 'first' ? 0 : last);
    else if (action !== 'forward' && action !== 'back') operate(action);
    // The first press after blanking only brings the picture back.
    else if (isOn('blank')) setSwitch('blank', false);
    else this.#goTo(this.#index + (action === 'forward' ? 1 : -1));
    this.#publish();
  }

  #openSpeakerWindow(): void {
    if (this.#view === 'speaker') return;
    const link = part<HTMLAnchorElement>(this, '.stage-notice a');
    link.hash = this.#show.position;
    const opened = open(link.href, `speaker:${location.pathname}`, 'popup,width=1280,height=760');
    if (!opened) this.#notify(this.#text.blocked, true);
  }

  #notify(sentence: string, withLink = false): void {
    part(this, '.stage-notice').hidden = false;
    part(this, '.stage-notice span').textContent = sentence;
    part(this, '.stage-notice a').hidden = !withLink;
  }

  #followAddress(): void {
    const value = location.hash.slice(1);
    const index = this.#deck.findIndex(({ position }) => position === value);
    if (value && index < 0) this.#notify(fill(this.#text.badPlace, { value: value.slice(0, 40) }));
    this.#goTo(Math.max(index, 0));
  }

  #goTo(index: number): void {
    const stop = this.#deck[index];
    if (stop) this.#apply({ ...this.#show, position: stop.position, figure: stop.state });
  }

  #apply({ position, figure, switches, timer }: Show): void {
    const index = Math.max(
      0,
      this.#deck.findIndex((stop) => stop.position === position),
    );
    const [left, stop] = [this.#deck[this.#index], this.#deck[index]];
    if (!left || !stop) return;
    this.#applying = true;
    this.#index = index;
    this.#timer = timer;
    for (const name of SWITCHES) setSwitch(name, switches.includes(name));

    // A figure that leaves the stage goes back to a stop, which also ends any playback.
    const [leaving, shown] = [figureAt(left), figureAt(stop)];
    if (leaving && leaving !== shown) leaving.state = left.state;
    for (const beat of [left.beat, stop.beat]) {
      beat.toggleAttribute('data-current', beat === stop.beat);
      for (const each of figuresOf(beat))
        each.toggleAttribute('data-current', each === stop.element);
    }
    if (shown) shown.state = figure ?? stop.state;
    this.#applying = false;

    this.dataset.position = stop.position;
    this.style.setProperty('--progress', String(index / (this.#deck.length - 1)));
    for (const link of this.querySelectorAll<HTMLAnchorElement>('#stage-overview a')) {
      link.ariaCurrent = link.hash === `#${stop.beat.id}` ? 'true' : null;
    }
    this.#desk?.show(this.#deck, index, timer);
  }

  #publish(): void {
    if (!this.#send) return;
    const show = this.#show;
    this.#send({ type: 'show', show });
    this.#remember(show);
  }
}

customElements.define('hanoi-stage', HanoiStage);
