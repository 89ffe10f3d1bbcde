import { counting } from '../support/packs.js';
import { check } from './axe.js';
import { expect, PHONE, test } from './fixtures.js';
import { button } from './shell.js';

function tiles(page) {
  return page.getByRole('region', { name: 'Games' }).getByRole('listitem', { name: 'Counting' });
}

async function draftOf(author, files) {
  const { draft } = await author.api('POST', '/api/drafts', { template: 'script' });
  for (const [path, text] of Object.entries(files)) {
    await author.api('POST', `/api/drafts/${draft.id}/file?path=${path}&base=0`, Buffer.from(text));
  }
  return draft.id;
}

test('a draft is shared, declined, and then made public', async ({ visitor }) => {
  const ada = await (await visitor()).register('Ada');
  const ann = await (await visitor()).register('Ann');
  const bob = await (await visitor(PHONE)).register('Bob');
  await ann.page.goto(`/workshop/${await draftOf(ann, counting(1))}`);
  await Promise.all([bob.page.goto('/'), ada.page.goto('/toymaker/box')]);

  await button(ann.page, 'Publish').click();
  await expect(ann.page.getByLabel('Changes to run.lua')).toContainText('+  UI.text("Total "');
  await ann.page.getByLabel('Account names').fill('bob');
  await button(ann.page, 'Share').click();
  await expect(tiles(bob.page)).toContainText('Shared by Ann');

  await button(ann.page, 'Submit to the public box').click();
  await button(ada.page, 'Decline…').click();
  await ada.page.getByLabel('Reason').fill('It needs a goal');
  await button(ada.page, 'Decline').click();
  await expect(ann.page.getByLabel('With everybody')).toContainText('It needs a goal');
  await check(ann.page, 'the Publish dialog');

  await button(ann.page, 'Submit to the public box').click();
  await button(ada.page, 'Look inside').click();
  await ada.page.getByLabel('File', { exact: true }).selectOption('server.lua');
  await expect(ada.page.getByRole('region', { name: 'server.lua' })).toContainText('Moves.add');
  await button(ada.page, 'Play it').click();
  await button(ada.page, 'Create table').click();
  await expect(ada.page).toHaveURL(/\/t\//);
  await ada.page.goBack();
  await button(ada.page, 'Approve').click();
  await expect(tiles(bob.page)).toHaveCount(2);

  await button(ann.page, 'Stop sharing with Bob').click();
  await expect(tiles(bob.page)).toHaveCount(1);
  await expect(tiles(bob.page)).not.toContainText('Shared');
});
