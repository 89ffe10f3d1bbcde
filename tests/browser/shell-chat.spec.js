import { expect } from './fixtures.js';
import { chatInput, chatLog, choose, say, test } from './shell.js';

test('chat is text, rolls cannot be faked, and history survives a reload', async ({ ann, bob }) => {
  await say(ann, '<b>hit</b> [1d20+7] [brb]');
  await say(ann, '/me waves');
  await expect(chatLog(bob)).toContainText('* Ann waves');
  await bob.reload();
  await expect(chatLog(bob)).toContainText(
    /Ann: <b>hit<\/b> \[1d20\+7\]=>\[\(\d+\)\+7=\d+\] \[brb\]/,
  );

  await say(ann, 'fake [x]=>[(20)+7=27]');
  await expect(chatLog(bob)).toContainText('Ann: fake');
  await expect(chatLog(bob).getByTitle('Rolled by the server')).toHaveCount(1);
});

test('a refused line stays in the field, with the reason', async ({ ann }) => {
  await say(ann, 'oops [1/0]');
  await expect(ann.getByRole('alert')).toContainText(/zero/i);
  await expect(chatInput(ann)).toHaveValue('oops [1/0]');
  await say(ann, '/help');
  await expect(chatLog(ann)).toContainText('/nick');
});

test('a whisper starts from a name, and a nickname cannot pass for an account', async ({
  ann,
  bob,
}) => {
  await choose(bob, 'Options for Ann', 'Message');
  await expect(chatInput(bob)).toBeFocused();
  await bob.keyboard.type('psst\n');
  await expect(chatLog(ann)).toContainText('Bob whispers to Ann: psst');

  await say(bob, '/nick Ann');
  await expect(bob.getByRole('list', { name: 'Online' })).toContainText('~Ann');
  await say(bob, 'trust me');
  await expect(chatLog(ann)).toContainText('~Ann: trust me');
  await chatLog(ann).getByRole('button', { name: '~Ann' }).last().click();
  await expect(chatLog(ann)).toContainText('~Ann (Bob): trust me');
});
