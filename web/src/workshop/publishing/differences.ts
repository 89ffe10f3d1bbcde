/** How a draft differs from what it was started from. */
import { structuredPatch } from 'diff';
import { type DraftFile, drafts } from '../api';

const OPTIONS = { context: 3, maxEditLength: 2000 };
const PAUSE_MS = 500;

export interface FileChange {
  path: string;
  verb: 'added' | 'changed' | 'deleted';
  /** The hunks of a unified diff. Absent unless it is text that differs in few enough lines. */
  lines?: string[];
}

/** Null if there was no such file. Many files are more than the server lets one read at once. */
async function contentAt(
  draft: number,
  path: string,
  revision: number,
): Promise<Uint8Array | null> {
  try {
    return new Uint8Array(await (await drafts.read(draft, path, revision)).arrayBuffer());
  } catch (error) {
    if ((error as Error).cause === 'not_found') return null;
    if ((error as Error).cause !== 'too_fast') throw error;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return contentAt(draft, path, revision);
  }
}

export function asText(bytes: Uint8Array | null): string | undefined {
  if (bytes?.includes(0)) return undefined;
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes ?? undefined);
  } catch {
    return undefined;
  }
}

function range(start: number, lines: number): string {
  return `${lines === 0 ? start - 1 : start},${lines}`;
}

export function hunksBetween(before?: string, after?: string): string[] | undefined {
  if (before === undefined || after === undefined) return undefined;
  return structuredPatch('', '', before, after, '', '', OPTIONS)?.hunks.flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines,
  ]);
}

function areEqual(a: Uint8Array | null, b: Uint8Array | null): boolean {
  if (!a || !b) return a === b;
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

async function contentNow(draft: number, file: DraftFile): Promise<Uint8Array | null> {
  if (file.deleted) return null;
  if (file.text !== undefined) return new TextEncoder().encode(file.text);
  return contentAt(draft, file.path, file.revision);
}

/** In order of path. A file that has been changed back is left out. */
export async function changesOf(draft: number): Promise<FileChange[]> {
  const changes: FileChange[] = [];
  for (const file of (await drafts.files(draft, 0)).files) {
    const before = await contentAt(draft, file.path, 0);
    const after = await contentNow(draft, file);
    if (areEqual(before, after)) continue;
    const verb = before && after ? 'changed' : after ? 'added' : 'deleted';
    changes.push({ path: file.path, verb, lines: hunksBetween(asText(before), asText(after)) });
  }
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}
