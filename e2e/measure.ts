// These run in the page.

/** The visible texts that are drawn smaller than `least` pixels. Raised and lowered ones may be. */
export function textsSmallerThan(least) {
  const small = new Set();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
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

/** What sticks out of the current slide, or has to scroll inside it. */
export function slideOverflows() {
  const faults = new Set();
  const beat = document.querySelector('.beat[data-current]');
  const top =
    beat.querySelector(':scope > [data-current]') &&
    beat.querySelector('h2').getBoundingClientRect().bottom;
  for (const element of beat.querySelectorAll('*')) {
    const box = element.getBoundingClientRect();
    if (
      !element.checkVisibility() ||
      box.width < 2 ||
      element.closest('svg *, math *, [data-scrolls] *')
    )
      continue;
    const name = `${element.localName}.${element.getAttribute('class') ?? element.dataset.room}`;
    // A long listing and a deep stack scroll by design, and keep the running line in view.
    if (element.closest('.listing-slot *, [data-room=stack] *')) continue;
    const above = element.closest('.beat > [data-current]') && box.top < top - 2;
    if (above || box.left < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
      faults.add(`${name} sticks out`);
    const clips = /auto|scroll/.test(getComputedStyle(element).overflow);
    const hides =
      element.scrollHeight > element.clientHeight + 2 ||
      element.scrollWidth > element.clientWidth + 2;
    if (clips && hides && !element.matches('.listing-slot, [data-room=stack], [data-scrolls]'))
      faults.add(`${name} scrolls`);
  }
  return [...faults].slice(0, 3);
}
