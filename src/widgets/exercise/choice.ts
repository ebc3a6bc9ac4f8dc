import { Exercise, type Judgement } from './exercise.ts';

class ChoiceQuestion extends Exercise {
  protected judge(): Judgement {
    const { value } = this.field('answer');
    if (!value) return { state: 'incomplete', reason: this.text.choice.none };
    return value === this.dataset.answer ? { state: 'right' } : { state: 'wrong', miss: value };
  }

  protected fillInAnswer(): void {
    this.field('answer').value = this.dataset.answer ?? '';
  }
}

customElements.define('hanoi-choice-question', ChoiceQuestion);
