// Copies a drawing without its style sheets, in the plain SVG that slide tools also read.
import { round } from '../../views/measure.ts';
import { patch, type Attributes } from '../../views/patch.ts';
import { CODE_FONTS, isCodeFont } from './fonts.ts';

const GEOMETRY = 'd x y width height rx ry cx cy r x1 y1 x2 y2 points'.split(' ');
const STROKE =
  'stroke-width stroke-dasharray stroke-linecap stroke-linejoin paint-order vector-effect'.split(
    ' ',
  );
const TYPE = ['font-size', 'font-weight', 'text-anchor'];

/** Centres a line of text, for the programs that ignore `dominant-baseline`. */
const CENTRING_SHIFT_EM = 0.35;

export const svgElement = (tag: string, attributes: Attributes = {}): Element =>
  patch(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes);

let pixel: OffscreenCanvasRenderingContext2D | null | undefined;

/** Any CSS colour, `color-mix()` and its results included, as `#rrggbb` and an opacity. */
export function plainColour(colour: string): { hex: string; alpha: number } {
  pixel ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!pixel) return { hex: colour, alpha: 1 };
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const bytes = [...pixel.getImageData(0, 0, 1, 1).data];
  const digits = bytes.slice(0, 3).map((byte) => byte.toString(16).padStart(2, '0'));
  return { hex: `#${digits.join('')}`, alpha: (bytes[3] ?? 0) / 255 };
}

function paintOf(style: CSSStyleDeclaration, name: 'fill' | 'stroke'): Attributes {
  if (style[name] === 'none') return { [name]: 'none' };
  const { hex, alpha } = plainColour(style[name]);
  const opacity = alpha * Number(style[`${name}Opacity`]);
  return { [name]: hex, [`${name}-opacity`]: opacity < 1 && opacity.toFixed(2) };
}

function lookOf(style: CSSStyleDeclaration, isText: boolean): Attributes {
  const names = [...(style.stroke === 'none' ? [] : STROKE), ...(isText ? TYPE : [])];
  const values = names.map((name) => [name, style.getPropertyValue(name).replaceAll('px', '')]);
  return {
    ...paintOf(style, 'fill'),
    ...paintOf(style, 'stroke'),
    ...(Object.fromEntries(values) as Attributes),
    'font-family': isText && isCodeFont(style.fontFamily) && CODE_FONTS,
    'text-decoration': style.textDecorationLine !== 'none' && style.textDecorationLine,
    'shape-rendering': style.shapeRendering === 'crispedges' && 'crispEdges',
  };
}

/** A copy of what an element shows, as it is styled now. Gives none if it shows nothing. */
export function flatten(source: Element): Element[] {
  const style = getComputedStyle(source);
  const tag = source.localName;
  const isText = tag === 'text' || tag === 'tspan';
  if (style.display === 'none' || style.visibility === 'hidden' || style.opacity === '0') return [];
  if (isText && !source.textContent) return [];

  const copy = svgElement(tag, {
    ...Object.fromEntries(GEOMETRY.map((name) => [name, source.getAttribute(name)])),
    ...(tag !== 'g' && lookOf(style, isText)),
    opacity: style.opacity !== '1' && style.opacity,
    transform: style.transform === 'none' ? source.getAttribute('transform') : style.transform,
  });
  if (tag === 'text') {
    const shift = parseFloat(style.fontSize) * CENTRING_SHIFT_EM;
    patch(copy, { y: round(Number(source.getAttribute('y')) + shift) });
  }
  // Some programs drop a leading space.
  if (source.childElementCount === 0) copy.textContent = source.textContent.replace(/^ /, '\u00a0');
  else copy.append(...[...source.children].flatMap(flatten));
  return [copy];
}
