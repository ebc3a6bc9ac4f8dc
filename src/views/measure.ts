import { patch } from './patch.ts';

/** Drawings are measured in sixteenths of an em, so a larger font size enlarges them whole. */
export const UNITS_PER_EM = 16;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const round = (length: number): number => Math.round(length * 10) / 10;

export const em = (units: number): string => `${round(units) / UNITS_PER_EM}em`;

export const translate = (x: number, y: number): string =>
  `translate(${round(x)}px, ${round(y)}px)`;

/** Places an element of a drawing. As a style, unlike the attribute, it can be animated. */
export const placeAt = (x: number, y: number, scale = 1): string =>
  `transform:${translate(x, y)}${scale === 1 ? '' : ` scale(${scale})`}`;

export function sizeSvg(svg: Element, { width, height }: Size): void {
  const viewBox = `0 0 ${round(width)} ${round(height)}`;
  patch(svg, { viewBox, width: em(width), height: em(height) });
}

/** A generous guess at a label's width, as no font is at hand when the site is built. */
export function textWidth(text: string, fontSize: number): number {
  const wide = text.match(/[→\u1100-\u11ff\u3000-\ud7af]/g)?.length ?? 0;
  return (text.length * 0.55 + wide * 0.4) * fontSize;
}

/** The width of text in the code font, in which Hangul takes a whole em. */
export function codeWidth(text: string, fontSize: number): number {
  const wide = text.match(/[\u1100-\u11ff\u3000-\ud7af]/g)?.length ?? 0;
  return (text.length * 0.6 + wide * 0.4) * fontSize;
}

/** A fraction as a length. A drawing placed in these fits any width without being measured. */
export const percent = (fraction: number): string => `${Math.round(fraction * 10_000) / 100}%`;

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
