// Writing to the document costs a restyle or a layout even when nothing changes, so these remember
// what they wrote. An attribute or text that they manage must not be set in any other way.

/** `true` is an empty attribute. `false`, `null` and `undefined` are none. */
export type Attributes = Record<string, string | number | bigint | boolean | null | undefined>;

/** `tag.class` */
export type Kind = `${string}.${string}`;

interface Memory {
  readonly attributes: Attributes;
  readonly children: Partial<Record<Kind, Element>>;
  text?: string | number;
}

const memories = new WeakMap<Element, Memory>();

function memoryOf(element: Element): Memory {
  let memory = memories.get(element);
  if (!memory) memories.set(element, (memory = { attributes: {}, children: {} }));
  return memory;
}

/** Sets attributes, and the text if one is given. */
export function patch(element: Element, attributes: Attributes, text?: string | number): Element {
  const memory = memoryOf(element);
  for (const name in attributes) {
    const value = attributes[name] ?? false;
    if (memory.attributes[name] === value) continue;
    memory.attributes[name] = value;
    if (value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : String(value));
  }
  if (text !== undefined && text !== memory.text) {
    memory.text = text;
    const node = element.firstChild;
    if (node?.nodeName === '#text' && !node.nextSibling && text !== '')
      node.nodeValue = String(text);
    else element.textContent = String(text);
  }
  return element;
}

export function append(parent: Element, kind: Kind): Element {
  const [tag = '', className = ''] = kind.split('.');
  const element = parent.ownerDocument.createElementNS(parent.namespaceURI, tag);
  element.setAttribute('class', className);
  return parent.appendChild(element);
}

/** Patches the one child of this kind, which is created on first use. */
export function child(
  parent: Element,
  kind: Kind,
  attributes: Attributes = {},
  text?: string | number,
): Element {
  const element = (memoryOf(parent).children[kind] ??=
    [...parent.children].find((existing) => existing.matches(kind)) ?? append(parent, kind));
  return patch(element, attributes, text);
}
