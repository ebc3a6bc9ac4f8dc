import { select, type Selection } from 'd3-selection';

/** What a layout hands to a drawing: plain values, and a key that names the element. */
export interface Mark {
  readonly key: string;
}

export type Marks<Datum> = Selection<Element, Datum, Element | null, unknown>;

/** `tag.class` */
type Kind = `${string}.${string}`;

const painted = new WeakMap<Element, object>();

function needsPaint(element: Element, mark: object): boolean {
  const before = painted.get(element) as Record<string, unknown> | undefined;
  painted.set(element, mark);
  return !before || Object.entries(mark).some(([name, value]) => before[name] !== value);
}

function append(parent: Element, kind: Kind): Element {
  const [tag = '', className = ''] = kind.split('.');
  const element = parent.ownerDocument.createElementNS(parent.namespaceURI, tag);
  element.setAttribute('class', className);
  return parent.appendChild(element);
}

/** The one child of this kind, created on first use. */
export const layer = (parent: Element, kind: Kind): Element =>
  [...parent.children].find((element) => element.matches(kind)) ?? append(parent, kind);

/** As `layer`, for each element of a selection. The child inherits its parent's datum. */
export const child = <Datum>(parents: Marks<Datum>, kind: Kind): Marks<Datum> =>
  parents.select(function () {
    return layer(this, kind);
  });

/**
 * A keyed D3 join that paints only the marks whose values changed, so that a step costs in
 * proportion to what it changes. Elements drawn at build time have no datum, and are replaced.
 */
export function join<Datum extends Mark>(
  parent: Element,
  kind: Kind,
  marks: readonly Datum[],
  paint: (changed: Marks<Datum>) => void,
): Marks<Datum> {
  const all = select(parent)
    .selectChildren<Element, Datum | undefined>(kind)
    .data<Datum>(marks, (mark) => mark?.key ?? '')
    .join((enter) => enter.select(() => append(parent, kind)));
  const changed = all.filter(function (mark) {
    return needsPaint(this, mark);
  });
  if (!changed.empty()) paint(changed);
  return all;
}

/** The value of a boolean attribute, for `attr`. */
export const flag = (on: boolean): '' | null => (on ? '' : null);

/** Sets or removes an attribute, unless that would change nothing and still cost a restyle. */
export function setAttribute(element: Element, name: string, value: string | null): void {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
