import type { Page } from '@playwright/test';

export type Kind = 'step' | 'seek';

interface Actions {
  readonly kind: Kind;
  readonly count: number;
  /** The number of disks, for a seek. */
  readonly n?: number;
}

/** Runs in the page: presses or seeks as a reader would, and lets each result be painted. */
async function act({ kind, count, n = 0 }: Actions) {
  const find = (selector: string) => document.querySelector<HTMLInputElement>(selector);
  const [start, next] = [find('[data-command=start]'), find('[data-command=next]')];
  const field = find('.move-field');
  let seed = BigInt(n);
  for (let done = 0; done < count; done++) {
    if (kind === 'seek' && field) {
      seed = (seed * 0x2360ed051fc65da44385df649fccf645n + 1n) % 2n ** 128n;
      field.value = String(seed >> BigInt(128 - n));
      field.dispatchEvent(new Event('change'));
    } else if (kind === 'step' && next) (next.ariaDisabled ? start : next)?.click();
    else throw new Error(`This page has nothing to ${kind} with`);
    await new Promise(requestAnimationFrame);
  }
}

/**
 * Milliseconds of the main thread's processor time for each action. Unlike the time on the clock,
 * it leaves out what other programs take.
 */
export async function timeActions(page: Page, actions: Actions, slowdown = 1) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  async function clocks() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return (name: string) => metrics.find((one) => one.name === `${name}Duration`)?.value ?? NaN;
  }
  const before = await clocks();
  await page.evaluate(act, actions);
  const after = await clocks();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devtools.detach();
  const spent = (name: string) => ((after(name) - before(name)) * 1000) / actions.count;
  const layout = spent('RecalcStyle') + spent('Layout');
  return { all: spent('Task'), script: spent('Script'), layout };
}
