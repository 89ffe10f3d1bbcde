// What the program's own --help says, taken apart.
import { execFileSync } from 'node:child_process';

/** Words that stand for a fixed choice, such as `on|invited|off`. */
const CHOICES = /^[a-z][a-z-]*(\|[a-z][a-z-]*)+$/;

function helpOf(program, ...command) {
  return execFileSync(program, [...command, '--help'], { encoding: 'utf8' });
}

/** Lines such as `  --seed N   What it does`, each with any deeper lines that go on from it. */
function entriesOf(help) {
  const entries = help.matchAll(/^ {2}(\S+)((?: \S+)*) {2,}(\S.*(?:\n {6,}\S.*)*)/gm);
  return [...entries].map(([, name, value, about]) => ({
    name,
    value: value.trim(),
    about: about.replace(/\s+/g, ' '),
    choices: CHOICES.test(value.trim()) ? value.trim().split('|') : [],
  }));
}

function describeCommand(program, { name, about }) {
  const help = helpOf(program, name);
  const entries = entriesOf(help);
  const firstArgument = help.match(/^Usage: toybox \S+ (\S+)/)?.[1] ?? '';
  const words = CHOICES.test(firstArgument)
    ? firstArgument.split('|')
    : entries.map((entry) => entry.name).filter((word) => /^[a-z]/.test(word));
  const flags = entries.filter((entry) => entry.name.startsWith('--'));
  flags.push({ name: '--help', value: '', about: 'Says how to use it', choices: [] });
  return { name, about, help, flags, words };
}

/** Each has its `name`, `about`, whole `help`, `flags`, and the `words` that may come first. */
export function commandsOf(program) {
  return entriesOf(helpOf(program)).map((entry) => describeCommand(program, entry));
}

export function takesPath({ value }) {
  return /FILE|DIR|PATH|PACK|OTHER/.test(value);
}
