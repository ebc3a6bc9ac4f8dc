import { fill } from '../../i18n/message.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { Exercise, type Judgement } from './exercise.ts';
import { readTypedAnswer } from './typed-answer.ts';

class NumberQuestion extends Exercise {
  readonly #answer = BigInt(this.dataset.answer ?? 0);

  protected judge(): Judgement {
    const text = this.text.number;
    const value = this.field('answer').value.trim();
    const number = readTypedAnswer(value);
    if (number === undefined) {
      return { state: 'incomplete', reason: value ? fill(text.unreadable, { value }) : text.none };
    }
    if (number === this.#answer) return { state: 'right' };
    const reason = number < this.#answer ? text.tooSmall : text.tooLarge;
    return { state: 'wrong', miss: String(number), reason };
  }

  protected fillInAnswer(): void {
    this.field('answer').value = formatNumber(this.#answer);
  }
}

customElements.define('hanoi-number-question', NumberQuestion);
