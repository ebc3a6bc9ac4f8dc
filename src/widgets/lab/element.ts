import type { Judge } from '../../check/report.ts';
import { fill } from '../../i18n/message.ts';
import type { Program } from '../../lab/address.ts';
import { analyseRun, checkOutput } from '../../lab/analysis/analyst.ts';
import { trials, type Bench, type Trial } from '../../lab/judging.ts';
import { isLabLanguage } from '../../lab/languages.ts';
import type { Runner } from '../../lab/runner.ts';
import { runnerFor } from '../../lab/runners.ts';
import { closest, pageMessages, part } from '../base/dom.ts';
import type { HanoiPlayer } from '../player/element.ts';
import '../player/element.ts';
import { Desk } from './desk.ts';
import { grammarOf } from './grammars.ts';
import { showOutcome } from './outcome.ts';
import { followRunningLine } from './replay.ts';
import { showResult } from './result.ts';
import { scorecardOf, sizesOf } from './scorecard.ts';
import { Status } from './status.ts';

type Work = (runner: Runner, program: Program, signal: AbortSignal) => Promise<void>;

/** Runs the program on the desk, one run at a time. */
export class HanoiLab extends HTMLElement {
  readonly #texts = { lab: pageMessages('lab'), check: pageMessages('check') };
  readonly #status = new Status(this, this.#texts.lab.run);
  readonly #player = part<HanoiPlayer>(this, 'hanoi-player');

  readonly #desk: Desk = new Desk(this, this.#texts.lab, {
    onRun: () => void this.run(),
    onOpen: () => {
      this.#reset();
    },
  });
  #running?: AbortController;
  #task?: string;
  /** A file or link that is still being read, and that Run must wait for. */
  #opening?: Promise<void>;

  constructor() {
    super();
    const desk = this.#desk;
    const actions: Partial<Record<string, () => unknown>> = {
      run: () => this.run(),
      stop: () => this.#running?.abort(),
      judge: () => this.judge(part<HTMLSelectElement>(this, '[name=judge]').value as Judge),
      starter: () => desk.openListing('starter'),
      solution: () => desk.openListing('judge'),
      earlier: desk.restoreEarlier.bind(desk),
      share: () => desk.share(),
    };
    this.addEventListener('click', (event) => {
      const { action = '', language } =
        closest(event, '[data-action], [data-language]')?.dataset ?? {};
      if (isLabLanguage(language)) desk.choose(language);
      else actions[action]?.();
    });
    const picker = part<HTMLInputElement>(this, '[type=file]');
    picker.addEventListener('change', () => {
      const [file] = picker.files ?? [];
      if (file) this.#opening = desk.openFile(file).finally(() => (picker.value = ''));
    });
    part(this, '[name=stdin]').addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key === 'Enter' && (ctrlKey || metaKey)) void this.run();
    });
    addEventListener('hashchange', () => {
      this.#opening = desk.openLink();
    });
    followRunningLine(this.#player);
    desk.choose();
    this.#opening = desk.openLink();
  }

  run(): Promise<void> {
    return this.#attempt('run', async (runner, program, signal) => {
      const { language, stdin } = program;
      const onPhase = this.#status.working.bind(this.#status, language);
      const packed = await runner({ ...program, traced: true }, { signal, onPhase });
      onPhase('checking');
      const [analysis, grammar] = await Promise.all([
        analyseRun(packed, stdin, signal),
        grammarOf(language),
      ]);
      signal.throwIfAborted();
      showOutcome(this, this.#desk.editor, this.#texts, { program, packed, analysis, grammar });
      this.dataset.verdict = analysis.verdict;
    });
  }

  judge(judge: Judge): Promise<void> {
    return this.#attempt(judge, async (runner, { language, source }, signal) => {
      const done: Trial[] = [];
      this.#hideRun();
      const bench: Bench = {
        run: (stdin) => {
          showResult(this, { before: [sizesOf(judge, done, this.#texts)] });
          return runner(
            { source, stdin, traced: false },
            {
              signal,
              onPhase: (phase) => {
                if (phase === 'running')
                  this.#status.say(fill(this.#texts.lab.judge.trying, { n: stdin.trim() }));
                else this.#status.working(language, phase);
              },
            },
          );
        },
        check: (output, options) => checkOutput(output, options, signal),
      };
      for await (const trial of trials(judge, bench)) done.push(trial);
      const rerun = (n: number) => {
        this.#desk.setInput(String(n));
        part(this, '[data-action=run]').focus();
        void this.run();
      };
      showResult(this, scorecardOf(judge, done, this.#texts, rerun));
      const { n, passed } = done.at(-1) ?? {};
      this.dataset.judged = passed ? 'passed' : String(n);
    });
  }

  async #attempt(kind: string, work: Work): Promise<void> {
    this.#forgetVerdict();
    await this.#opening;
    const program = this.#desk.runnable();
    if (!program) return;
    const { language } = program;
    const task = JSON.stringify([kind, program]);
    // A second press would throw away a download or a compile, only to begin it again.
    if (this.hasAttribute('data-busy') && task === this.#task) return;
    this.#task = task;
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    const { signal } = running;
    this.#showBusy(true);
    this.#status.working(language, 'starting');
    try {
      const runner = await runnerFor(
        language,
        signal,
        this.#status.downloading.bind(this.#status, language),
      );
      signal.throwIfAborted();
      await work(runner, program, signal);
      void this.#status.rest(language);
    } catch (error) {
      if (this.#running !== running) return;

      this.#hideRun();
      if (signal.aborted) this.#status.say(this.#texts.lab.run.stopped);
      else this.#status.failed(language, error);
    }
    this.#showBusy(false);
  }

  #showBusy(busy: boolean): void {
    const stop = part(this, '[data-action=stop]');
    if (!busy && stop === document.activeElement) part(this, '[data-action=run]').focus();
    stop.hidden = !busy;
    this.toggleAttribute('data-busy', busy);
  }

  #forgetVerdict(): void {
    delete this.dataset.verdict;
    delete this.dataset.judged;
  }

  #hideRun(): void {
    showResult(this);
    this.#player.pause();
    part(this, '.replay').hidden = true;
    part(this, '.texts').replaceChildren();
  }

  /** Another program is on the desk, so nothing shown of the last one holds. */
  #reset(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#showBusy(false);
    this.#forgetVerdict();
    this.#hideRun();

    void this.#status.rest(this.#desk.program.language);
  }
}

customElements.define('hanoi-lab', HanoiLab);
