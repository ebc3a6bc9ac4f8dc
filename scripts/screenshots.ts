// Makes the README's pictures and the social cards from the built site.
import { LANGUAGES } from '../src/i18n/languages.ts';
import { visitSite } from './visit.ts';

const SHOTS = [
  { file: 'docs/explorer.png', path: '/en/explore/?n=4&move=12', width: 1366, height: 768 },
  ...LANGUAGES.map((language) => ({
    file: `public/social-${language}.png`,
    path: `/${language}/lessons/three-steps/present/#unfold.4`,
    width: 1200,
    height: 630,
  })),
];

await visitSite(async (browser, baseURL) => {
  for (const { file, path, ...viewport } of SHOTS) {
    const page = await browser.newPage({
      baseURL,
      viewport,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    await page.goto(path, { waitUntil: 'networkidle' });
    await page.screenshot({
      path: file,
      style: '.stage-tools, .figure-controls { opacity: 0 !important }',
    });
    console.log(file);
  }
});
