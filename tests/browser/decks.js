/** Drives the deck editor and the import screen as a person does. */
import { expect } from './fixtures.js';
import { button } from './shell.js';

export function textFile(name, text) {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) };
}

export function sheetOf(rows, separator) {
  return [['Qty', 'Name', 'Cost', 'Text'], ...rows].map((row) => row.join(separator)).join('\r\n');
}

/** Answers the file chooser that a click on `opener` brings up. */
export async function giveFiles(opener, files) {
  const chooser = opener.page().waitForEvent('filechooser');
  await opener.click();
  await (await chooser).setFiles(files);
}

export function chooseFile(page, file) {
  return giveFiles(button(page, 'Choose a file'), file);
}

export function pasteText(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
  }, text);
}

export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  const chunks = await (await download.createReadStream()).toArray();
  return textFile(download.suggestedFilename(), Buffer.concat(chunks));
}

export function deckStatus(page) {
  return page.getByRole('status', { name: 'The deck' });
}

/** The cell of a row, by its number in the spreadsheet, and of a column from 0. */
export function cell(page, row, column) {
  const header = page.getByRole('rowheader', { name: String(row), exact: true });
  return page.getByRole('row').filter({ has: header }).locator('td').nth(column);
}

export async function correctCell(page, row, column, text) {
  await cell(page, row, column).dblclick();
  await page.getByRole('textbox', { name: `in row ${row}` }).fill(text);
  await page.keyboard.press('Enter');
}

export function stage(page) {
  return page.getByRole('group', { name: 'Boxes on the card' });
}

/** The colour of the card in the template editor, at shares of its width and height. */
export async function colourAt(page, across, down) {
  await expect(stage(page).locator('[aria-busy="false"] img')).toBeVisible();
  return stage(page)
    .getByRole('img')
    .evaluate(
      async (image, [x, y]) => {
        await image.decode();
        const context = new OffscreenCanvas(100, 100).getContext('2d');
        context.drawImage(image, 0, 0, 100, 100);
        const [red, green, blue] = context.getImageData(x * 100, y * 100, 1, 1).data;
        const bits = [red, green, blue].map((level) => Number(level > 127)).join('');
        return { 100: 'red', '010': 'green', '001': 'blue' }[bits] ?? bits;
      },
      [across, down],
    );
}
