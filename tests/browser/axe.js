// Asks axe about a whole page.
import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixtures.js';

const GRAVE = ['serious', 'critical'];

export async function check(page, screen) {
  // Loading axe takes longer than running it, so a page that has it is given an empty source.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const faults = violations
    .filter(({ impact }) => GRAVE.includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect.soft(faults, screen).toEqual([]);
}
