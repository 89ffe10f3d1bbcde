/** Reads the names that a file of LuaLS annotations declares. */

export interface Name {
  /** What stands before the dot or colon; empty for a global. */
  owner: string;
  name: string;
  /** Absent for what is not a function. */
  parameters?: string;
  isMethod?: boolean;
  about: string;
}

const FUNCTION = /^function (?:(\w+)([.:]))?(\w+)(\(.*?\))/;
const GLOBAL = /^(\w+) = /;
const FIELD = /^---@field (\w+)\??\s+(.*)/;
const CLASS = /^---@class (\w+)/;
const COMMENT = /^---(?!@)(.*)/;

export function readAnnotations(source: string): Name[] {
  const names: Name[] = [];
  let comment: string[] = [];
  let inClass = '';
  for (const line of source.split('\n')) {
    const about = comment.join(' ');
    const [, owner = '', joint, called, parameters] = FUNCTION.exec(line) ?? [];
    const [, field, meaning = ''] = FIELD.exec(line) ?? [];
    const [, global] = GLOBAL.exec(line) ?? [];
    if (called) names.push({ owner, name: called, parameters, isMethod: joint === ':', about });
    if (field) names.push({ owner: inClass, name: field, about: meaning });
    if (global) names.push({ owner: '', name: global, about });
    inClass = CLASS.exec(line)?.[1] ?? inClass;
    const [, words] = COMMENT.exec(line) ?? [];
    if (words !== undefined) comment.push(words);
    else if (!line.startsWith('---')) comment = [];
  }
  return names;
}
