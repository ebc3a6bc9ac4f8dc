import type { Setup } from '../../player/setup.ts';
import { indexListing, type Listing } from '../../views/code/draw.ts';
import { patch } from '../../views/patch.ts';
import { part } from '../base/dom.ts';

/** The place in a player where one listing is on show: one of its templates, or a learner's own. */
export class ListingSlot {
  readonly #root: Element;
  readonly #slot: Element | null;
  #shown?: Listing;
  #template?: string;
  #adopted = false;

  constructor(root: Element) {
    this.#root = root;
    this.#slot = root.querySelector('.listing-slot');
  }

  /** Shows the listing for a setup, unless one was adopted. Gives the one on show. */
  show({ puzzle, code }: Setup): Listing | undefined {
    const name = `${this.#root.getAttribute('data-listing') ?? puzzle}/${code}`;
    if (!this.#slot || this.#adopted || this.#template === name) return this.#shown;
    const { content } = part<HTMLTemplateElement>(this.#root, `template[data-name="${name}"]`);
    this.#slot.replaceChildren(part(content, '.listing').cloneNode(true));
    this.#template = name;
    for (const tab of this.#root.querySelectorAll('[data-code]')) {
      patch(tab, { 'aria-pressed': String(tab.getAttribute('data-code') === code) });
    }
    return (this.#shown = indexListing(this.#slot));
  }

  /** Shows a listing made in the browser, with the markup of `<Listing>`, from now on. */
  adopt(listing: Element): void {
    this.#slot?.replaceChildren(listing);
    this.#root.querySelector('[data-view=code] .tabs')?.remove();
    this.#shown = indexListing(listing);
    this.#adopted = true;
  }
}
