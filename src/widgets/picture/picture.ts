import { patch } from '../../views/patch.ts';
import { dataUrl } from './data-url.ts';
import { flatten, plainColour, svgElement } from './flatten.ts';
import { fontRulesFor, TEXT_FONTS } from './fonts.ts';

const MARGIN = 20;
const PNG_SCALE = 3;
const FONT_WAIT_MS = 250;

/** The colour behind an element: that of its nearest ancestor that has an opaque one. */
function backgroundOf(element: Element | null): string {
  if (!element) return '#ffffff';
  const { hex, alpha } = plainColour(getComputedStyle(element).backgroundColor);
  return alpha === 1 ? hex : backgroundOf(element.parentElement);
}

/** Stacks drawings that share a horizontal axis, and finds the box around all that they show. */
function stack(drawings: readonly SVGSVGElement[]) {
  let [offset, left, top, right, bottom] = [0, Infinity, Infinity, 0, 0];
  const layers = drawings.map((drawing) => {
    for (const animation of drawing.getAnimations({ subtree: true })) animation.finish();
    const { x, y, width, height } = drawing.getBBox();
    [left, right] = [Math.min(left, x), Math.max(right, x + width)];
    [top, bottom] = [Math.min(top, offset + y), offset + y + height];
    const layer = svgElement('g', { transform: `translate(0 ${offset})` });
    layer.append(...[...drawing.children].flatMap(flatten));
    offset += drawing.viewBox.baseVal.height;
    return layer;
  });
  const [x, y] = [Math.floor(left - MARGIN), Math.floor(top - MARGIN)];
  const size = { width: Math.ceil(right + MARGIN - x), height: Math.ceil(bottom + MARGIN - y) };
  return { layers, box: { x, y, ...size } };
}

/** One SVG file of some drawings, one under another, that needs nothing from the site. */
export async function svgFile(drawings: readonly SVGSVGElement[], title: string): Promise<Blob> {
  const { layers, box } = stack(drawings);
  const { x, y, width, height } = box;
  const viewBox = [x, y, width, height].join(' ');
  const svg = svgElement('svg', {
    viewBox,
    width,
    height,
    role: 'img',
    'font-family': TEXT_FONTS,
    style: 'font-variant-ligatures:none',
  });
  svg.append(svgElement('rect', { ...box, fill: backgroundOf(drawings[0] ?? null) }), ...layers);
  const fonts = patch(svgElement('style'), {}, await fontRulesFor(svg));
  svg.prepend(patch(svgElement('title'), {}, title), fonts);
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}

export async function pngFile(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: await dataUrl(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  const paint = () => canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  // An image starts on its fonts when it is first painted, and has no event for their arrival.
  paint();
  await new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS));
  paint();
  return canvas.convertToBlob();
}
