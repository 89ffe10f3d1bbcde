// What Linux says of another process.
import { readdirSync, readFileSync } from 'node:fs';
import { childrenOf, procFile } from '../tests/support/processes.js';

const TICKS_PER_SECOND = 100;
/** In what statOf gives: where its own two times and its ended children's begin. */
const [OWN_TIMES, CHILDRENS_TIMES, END_OF_TIMES] = [11, 13, 15];

/** What follows the program's name in its `stat`, or nothing if it has ended. */
function statOf(pid) {
  return procFile(`${pid}/stat`).split(') ').at(-1).split(' ');
}

function sum(numbers) {
  return numbers.reduce((total, number) => total + Number(number), 0);
}

function secondsFrom(first, pid) {
  return sum(statOf(pid).slice(first, END_OF_TIMES)) / TICKS_PER_SECOND;
}

/** User and system time of all its threads, and of its workers, running or ended. */
export function cpuMicroseconds(pid) {
  const nanoseconds = readdirSync(`/proc/${pid}/task`).map(
    (thread) => procFile(`${pid}/task/${thread}/schedstat`).split(' ')[0],
  );
  const ofWorkers = [
    secondsFrom(CHILDRENS_TIMES, pid),
    ...childrenOf(pid).map(cpuSecondsWithChildren),
  ];
  return sum(nanoseconds) / 1000 + sum(ofWorkers) * 1e6;
}

/** User and system time of the process and of the children that it has waited for. */
export function cpuSecondsWithChildren(pid) {
  return secondsFrom(OWN_TIMES, pid);
}

/** Resident memory, shared libraries included. */
export function residentMegabytes(pid) {
  return Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)[1]) / 1024;
}

export function median(values) {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
}
