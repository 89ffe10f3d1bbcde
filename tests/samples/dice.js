// Rolls each expression of a table many times, and compares with its range, mean and spread.
import { spawnSync } from 'node:child_process';
import { PROGRAM } from '../support/server.js';
import { readRows } from './table.js';

const ROLLS = 100_000;
const STANDARD_ERRORS = 4.5;
/** The table's figures are rounded to six decimals. */
const ROUNDING = 1e-6;
/** An end of the range this close to the mean, in deviations, is common enough to be rolled. */
const REACHABLE_DEVIATIONS = 2.5;

function figure(text = '') {
  return text.trim() === '' ? Number.NaN : Number(text.replace('inf', 'Infinity'));
}

function summarise(totals) {
  const mean = totals.reduce((sum, total) => sum + total, 0) / totals.length;
  const variance = totals.reduce((sum, total) => sum + (total - mean) ** 2, 0) / totals.length;
  const min = totals.reduce((least, total) => Math.min(least, total));
  const max = totals.reduce((most, total) => Math.max(most, total));
  return { min, max, mean, sd: Math.sqrt(variance) };
}

function compare(got, wanted) {
  if (Object.values(wanted).some(Number.isNaN)) return 'the row needs min, max, mean and sd';
  if (got.min < wanted.min - ROUNDING || got.max > wanted.max + ROUNDING) {
    return `rolled ${got.min} to ${got.max}, outside ${wanted.min} to ${wanted.max}`;
  }
  for (const end of ['min', 'max']) {
    const reachable = Math.abs(wanted[end] - wanted.mean) <= REACHABLE_DEVIATIONS * wanted.sd;
    if (reachable && Math.abs(got[end] - wanted[end]) > ROUNDING)
      return `never rolled ${wanted[end]}`;
  }
  const allowed = (STANDARD_ERRORS * wanted.sd) / Math.sqrt(ROLLS) + ROUNDING;
  if (Math.abs(got.mean - wanted.mean) > allowed) return `mean ${got.mean}, not ${wanted.mean}`;
  if (Math.abs(got.sd - wanted.sd) > 0.03 * wanted.sd + ROUNDING) {
    return `deviation ${got.sd}, not ${wanted.sd}`;
  }
  return null;
}

function problemWith(row, seed) {
  const args = ['roll', '--json', '--seed', seed, '--times', ROLLS, '--', row.expression];
  const run = spawnSync(PROGRAM, args.map(String), { encoding: 'utf8', maxBuffer: 1 << 26 });
  if (run.status !== 0) return run.stderr.trim() || 'the program failed';
  const [min, max, mean, sd] = [row.min, row.max, row.mean, row.sd].map(figure);
  return compare(summarise(JSON.parse(run.stdout).totals), { min, max, mean, sd });
}

export function diceCases(path) {
  return readRows(path).map((row, seed) => ({
    name: row.expression,
    problem: problemWith(row, seed),
  }));
}
