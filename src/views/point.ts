export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the pointer is in a drawing that is `width` units wide. */
export function pointIn(drawing: Element, width: number, { clientX, clientY }: MouseEvent): Point {
  const box = drawing.getBoundingClientRect();
  const scale = width / box.width;
  return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
}
