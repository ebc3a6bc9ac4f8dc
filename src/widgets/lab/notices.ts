import { fill, type MessageValues } from '../../i18n/message.ts';
import { LIMITS } from '../../lab/limits.ts';
import { patch } from '../../views/patch.ts';
import { requireElement } from '../base/dom.ts';
import type { LabText } from './sentence.ts';

/** The line under the editor: what has just been done, or why it was not. */
export class Notices {
  readonly #root: HTMLElement;
  readonly #text: LabText;

  constructor(root: HTMLElement, text: LabText) {
    this.#root = root;
    this.#text = text;
  }

  tell(notice: keyof LabText['notices'], values?: MessageValues): void {
    this.#show(fill(this.#text.notices[notice], values), '');
  }

  refuse(refusal: keyof LabText['refusals'], values?: MessageValues): void {
    this.#show('', fill(this.#text.refusals[refusal], { ...LIMITS, ...values }));
  }

  clear(): void {
    this.#show('', '');
  }

  #show(notice: string, refusal: string): void {
    patch(requireElement(this.#root, '.workspace-notice'), {}, notice);
    patch(requireElement(this.#root, '.workspace-refusal'), {}, refusal);
  }
}
