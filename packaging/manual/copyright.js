// The project's licence and credits, and the notices of the libraries that are built into the client.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function noticeOf(root, folder, { license }) {
  const file = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
  if (file) return readFileSync(join(root, folder, file), 'utf8').trim();
  const { author } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  return `Copyright (c) ${author.name ?? author}. Under the ${license} licence.`;
}

export function copyright(root) {
  const read = (name) => readFileSync(join(root, name), 'utf8').trim();
  const users = new Map();
  for (const [folder, facts] of Object.entries(JSON.parse(read('package-lock.json')).packages)) {
    if (!folder || facts.dev || facts.optional) continue;
    const notice = noticeOf(root, folder, facts);
    users.set(notice, [...(users.get(notice) ?? []), folder.replace('node_modules/', '')]);
  }
  const notices = [...users].map(([notice, names]) => `## ${names.join(', ')}\n\n${notice}`);
  return `${[read('LICENSE'), read('CREDITS.md'), ...notices].join('\n\n')}\n`;
}
