// These run in the page.

/** The visible texts that are drawn smaller than `least` pixels. Raised and lowered ones may be. */
export function textsSmallerThan(least, root = document.body) {
  const small = new Set();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest('.visually-hidden, sup, sub, msup, msub, msubsup')) continue;
    const matrix = parent.getScreenCTM?.();
    const size =
      parseFloat(getComputedStyle(parent).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    const drawn = parent.getBoundingClientRect().width > 0;
    if (drawn && size < least - 0.05)
      small.add(`${parent.localName}.${parent.getAttribute('class')} ${size.toFixed(1)}px`);
  }
  return [...small];
}

/** What sticks out of a slide, lies over its neighbour, or would have to be scrolled to. */
export function slideFaults(beat) {
  const faults = new Set();
  const room = beat.getBoundingClientRect();
  const nameOf = (element) => [element.localName, ...element.classList].join('.');
  const isDrawn = (element) =>
    element.checkVisibility() && element.getBoundingClientRect().width > 1;

  function look(element) {
    const box = element.getBoundingClientRect();
    const margins = [
      box.left - room.left,
      box.top - room.top,
      room.right - box.right,
      room.bottom - box.bottom,
    ];
    if (isDrawn(element) && Math.min(...margins) < -1) faults.add(`${nameOf(element)} sticks out`);
    // The forward key pages through these.
    if (element.matches('hanoi-code .listing-slot, [data-scrolls], svg, math, template')) return;
    const hidden = Math.max(
      element.scrollHeight - element.clientHeight,
      element.scrollWidth - element.clientWidth,
    );
    if (hidden > 2 && /auto|scroll/.test(getComputedStyle(element).overflow))
      faults.add(`${nameOf(element)} scrolls`);
    for (const child of element.children) look(child);
  }
  const shown = [...beat.children].filter(isDrawn);
  shown.forEach(look);

  const blocks = [
    ...shown.filter((child) => !child.matches('[data-current]')),
    ...beat.querySelectorAll(
      '.question, .option, .feedback, .panel, .gap-listing .line, .sentence, .figure-controls',
    ),
  ].filter(isDrawn);
  for (const [index, one] of blocks.entries()) {
    for (const other of blocks.slice(index + 1).filter((each) => !one.contains(each))) {
      const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) > 2) faults.add(`${nameOf(one)} lies over ${nameOf(other)}`);
    }
  }
  return [...faults].slice(0, 3);
}
