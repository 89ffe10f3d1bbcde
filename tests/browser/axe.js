// Asks axe about a whole page.
import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixtures.js';

const GRAVE = ['serious', 'critical'];

/** Something that is fading in has too little contrast, though only for a moment. */
function holdStill() {
  const still = new CSSStyleSheet();
  still.replaceSync(`*, ::before, ::after {
    animation-duration: 0s !important;
    animation-delay: 0s !important;
    transition: none !important;
  }`);
  window.stillSheet = still;
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, still];
}

function letMove() {
  document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
    (sheet) => sheet !== window.stillSheet,
  );
}

export async function check(page, screen) {
  await page.evaluate(holdStill);
  // Loading axe takes longer than running it, so a page that has it is given an empty source.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  await page.evaluate(letMove);
  const faults = violations
    .filter(({ impact }) => GRAVE.includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect.soft(faults, screen).toEqual([]);
}
