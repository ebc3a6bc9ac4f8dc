import { assetPath } from '../../course/routes.ts';
import type { Setup } from '../../player/setup.ts';
import { programOf } from '../../problems/problem.ts';
import { indexListing, type Listing } from '../../views/code/draw.ts';
import { patch } from '../../views/patch.ts';
import { requireElement } from '../base/dom.ts';

/** The place in a player where one listing is on show: one of its templates, or a learner's own. */
export class ListingSlot {
  /** Called when a listing that the page did not hold has arrived. */
  onload?: () => void;
  readonly #root: Element;
  readonly #slot: Element | null;
  readonly #requested = new Set<string>();
  #shown?: Listing;
  #template?: string;
  #adopted = false;

  constructor(root: Element) {
    this.#root = root;
    this.#slot = root.querySelector('.listing-slot');
  }

  /** Shows the listing for a setup, unless one was adopted. Gives the one on show, if any is yet. */
  show({ problem, input, code }: Setup, failure: string): Listing | undefined {
    const program = this.#root.getAttribute('data-listing') ?? programOf(problem, input).listing;
    const name = `${program}/${code}`;
    if (!this.#slot || this.#adopted || this.#template === name) return this.#shown;
    this.#template = name;
    for (const tab of this.#root.querySelectorAll('[data-code]')) {
      patch(tab, { 'aria-pressed': String(tab.getAttribute('data-code') === code) });
    }
    const template = this.#root.querySelector<HTMLTemplateElement>(`template[data-name="${name}"]`);
    this.#slot.replaceChildren(
      ...(template ? [requireElement(template.content, '.listing').cloneNode(true)] : []),
    );
    if (!template) void this.#fetch(this.#slot, program, failure);
    return (this.#shown = template ? indexListing(this.#slot) : undefined);
  }

  /** Shows a listing made in the browser, with the markup of `<Listing>`, from now on. */
  adopt(listing: Element): void {
    this.#slot?.replaceChildren(listing);
    this.#root.querySelector('[data-view=code] .tabs')?.remove();
    this.#shown = indexListing(listing);
    this.#adopted = true;
  }

  async #fetch(slot: Element, program: string, failure: string): Promise<void> {
    if (this.#requested.has(program)) return;
    this.#requested.add(program);
    const response = await fetch(assetPath(`listings/${program}/`)).catch(() => undefined);
    if (!response?.ok) {
      this.#requested.delete(program);
      if (!this.#shown) slot.textContent = failure;
      return;
    }
    const fetched = new DOMParser().parseFromString(await response.text(), 'text/html');
    slot.after(...fetched.querySelectorAll('template'));
    this.#template = undefined;
    this.onload?.();
  }
}
