import { nextPosition, type Position } from '../../hanoi/practice.ts';
import { predictionAt } from '../../hanoi/prediction.ts';
import { solve } from '../../hanoi/puzzles.ts';
import { seek } from '../../player/cursor.ts';
import type { LineNumbers } from '../../views/frames.ts';
import { patch } from '../../views/patch.ts';
import { pageMessages, part } from '../base/dom.ts';
import '../player/element.ts';
import type { HanoiPlayer } from '../player/element.ts';
import { Exercise, type ExerciseState, type Judgement } from './exercise.ts';
import { splitAtCalls, wordPrediction, type WordedPrediction } from './wording.ts';

function withCalls(sentence = ''): (Node | string)[] {
  return splitAtCalls(sentence).map((textContent, index) =>
    index % 2 ? Object.assign(document.createElement('code'), { textContent }) : textContent,
  );
}

class PredictQuestion extends Exercise {
  readonly #text = pageMessages('tracing').predict;
  readonly #player = part<HanoiPlayer>(this, 'hanoi-player');
  readonly #lines = JSON.parse(this.dataset.lines ?? '') as LineNumbers;
  readonly #first = this.dataset.position ?? '';
  #position = JSON.parse(this.#first) as Position;

  constructor() {
    super();
    part(this, '.guesses').addEventListener('input', () => {
      this.#showStep(this.#position.step);
    });
    this.querySelector('[name=another]')?.addEventListener('click', () => {
      const position = nextPosition(this.#position, Math.random());
      this.state = { entries: [['position', JSON.stringify(position)]] };
      part(this, '.asked').scrollIntoView({ block: 'nearest' });
    });
  }

  override stops(): ExerciseState[] {
    return super.stops().map((stop) => ({ ...stop, entries: [['position', this.#first]] }));
  }

  protected judge(): Judgement {
    const { value } = this.field('answer');
    if (!value) return { state: 'incomplete', reason: this.text.choice.none };
    const reason = this.#word().choices[Number(value)]?.objection;
    if (reason) return { state: 'wrong', reason };
    this.#showStep(this.#position.step + 1);
    return { state: 'right' };
  }

  protected fillInAnswer(): void {
    const index = this.#word().choices.findIndex(({ objection }) => !objection);
    this.field('answer').value = String(index);
  }

  protected override explanation(): Node {
    const both = new DocumentFragment();
    both.append(...withCalls(this.#word().explanation), ' ', super.explanation() ?? '');
    return both;
  }

  /** An emptied form keeps its position: starting over is a second try at the same question. */
  protected override restart(): void {
    const field = this.field('position');
    field.value ||= JSON.stringify(this.#position);
    this.#position = JSON.parse(field.value) as Position;

    const { n, from, to, step } = this.#position;
    const { question, choices } = this.#word();
    this.#player.load({ ...this.#player.setup, n, from, to, step: BigInt(step) });
    part(this, '.asked').replaceChildren(...withCalls(question));
    this.querySelectorAll('.guesses .option').forEach((option, index) => {
      patch(option, { hidden: !choices[index] });
      part(option, 'span').replaceChildren(...withCalls(choices[index]?.label));
    });
  }

  #word(): WordedPrediction {
    const { step, ask } = this.#position;
    const prediction = predictionAt(solve(this.#position).trace, BigInt(step), ask);
    if (!prediction) throw new RangeError(`Nothing to ask at step ${step}`);
    return wordPrediction(prediction, this.#lines, this.#text);
  }

  #showStep(step: number): void {
    this.#player.go(seek(this.#player.cursor, BigInt(step)));
  }
}

customElements.define('hanoi-predict-question', PredictQuestion);
