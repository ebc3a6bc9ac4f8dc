/**
 * A copy of some markup as it now looks, which no script brings to life. A custom element's copy
 * belongs to no registry: the style sheets still match it, and the browser builds no widget. A
 * browser that lacks that option tries to, finds no parts, logs it, and leaves the copy as inert.
 */
export function stillCopy(source: Element): Element {
  const isCustom = customElements.get(source.localName) !== undefined;
  const copy = isCustom
    ? document.createElement(source.localName, { customElementRegistry: null })
    : (source.cloneNode() as Element);
  if (isCustom) for (const { name, value } of source.attributes) copy.setAttribute(name, value);
  copy.append(
    ...Array.from(source.childNodes, (child) =>
      child instanceof Element ? stillCopy(child) : child.cloneNode(),
    ),
  );

  if (source instanceof HTMLSelectElement) (copy as HTMLSelectElement).value = source.value;
  const { scrollLeft, scrollTop } = source;
  if (scrollLeft || scrollTop) {
    for (const child of copy.children as HTMLCollectionOf<HTMLElement>) {
      child.style.translate = `${-scrollLeft}px ${-scrollTop}px`;
    }
  }
  return copy;
}
