import { findPlanFault, rightPlan, runPlan, type Plan } from '../../hanoi/plan.ts';
import { fill } from '../../i18n/message.ts';
import { parsePeg, pegName } from '../../trace/pegs.ts';
import { part } from '../base/dom.ts';
import '../player/element.ts';
import type { HanoiPlayer } from '../player/element.ts';
import { Exercise, type Judgement } from './exercise.ts';

const PEG_FIELDS = ['aside', 'largest', 'backFrom', 'backTo'] as const;

class PlanQuestion extends Exercise {
  readonly #player = part<HanoiPlayer>(this, 'hanoi-player');
  readonly #setup = this.#player.resting;

  protected judge(): Judgement {
    const text = this.text.plan;
    if (['count', ...PEG_FIELDS].some((name) => !this.field(name).value)) {
      return { state: 'incomplete', reason: this.text.fillEveryGap };
    }
    const pegs = PEG_FIELDS.map((name) => [name, parsePeg(this.field(name).value)]);
    const plan = { ...Object.fromEntries(pegs), count: Number(this.field('count').value) } as Plan;
    const run = runPlan(this.#setup, plan);
    this.#player.load(this.#setup, run.fault && run);
    this.#player.play();

    const fault = findPlanFault(this.#setup, plan);
    if (!fault) return { state: 'right' };
    const letters = PEG_FIELDS.map((name) => [name, pegName(plan[name])] as const);
    const values = { ...Object.fromEntries(letters), n: this.#setup.n, next: plan.count + 1 };
    return { state: 'wrong', reason: fill(text.faults[fault], values) };
  }

  protected fillInAnswer(): void {
    const plan = rightPlan(this.#setup);
    this.field('count').value = String(plan.count);
    for (const name of PEG_FIELDS) this.field(name).value = pegName(plan[name]);
  }

  protected override restart(): void {
    this.#player.load(this.#setup);
  }
}

customElements.define('hanoi-plan-question', PlanQuestion);
