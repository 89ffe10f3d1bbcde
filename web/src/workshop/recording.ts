import { drafts } from './api';
import type { OpenDraft } from './draft';
import { askForPath } from './file-commands';

/** Makes a test of what has been played at one of the draft's tables. */
export function askToRecord(draft: OpenDraft, table: string, onRecorded?: () => void): void {
  let number = 1;
  while (draft.files.peek().has(`tests/played-${number}.test`)) number++;
  askForPath(draft, {
    title: 'Record what was played as a test',
    verb: 'Record',
    initial: `tests/played-${number}.test`,
    async run(path) {
      if (!path.endsWith('.test')) throw new Error('A test’s name must end in .test.');
      const { text } = await drafts.record(draft.id, table);
      await draft.upload(path, new Blob([text]));
      onRecorded?.();
    },
  });
}
