// Inviting a phone. tests/trials/home-network.test.js runs the part that needs a network.
import { execFileSync } from 'node:child_process';
import jsQR from 'jsqr';
import { ETHERNET, WIFI } from '../support/home-network.js';
import { check } from './axe.js';
import { expect, PHONE, test } from './fixtures.js';
import { arriveAsGuest, button } from './shell.js';
import { deal, handCards, loose } from './tabletop.js';

/** Reads the code from a picture of the screen, as a camera would. */
async function scan(page) {
  const png = await page.getByRole('dialog').screenshot({ animations: 'disabled' });
  const ppm = execFileSync('vips', ['pngload_source', '[descriptor=0]', '.ppm[strip]'], {
    input: png,
    maxBuffer: 1 << 26,
  });
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const rgb = ppm.subarray(-width * height * 3);
  const rgba = new Uint8ClampedArray(width * height * 4).map((_, at) =>
    at % 4 === 3 ? 255 : rgb[at - (at >> 2)],
  );
  return jsQR(rgba, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

function linkField(page, purpose) {
  return page.getByRole('textbox', { name: `Link to ${purpose}` });
}

if (!process.env.ON_HOME_NETWORK) {
  test('a server on loopback says how to let friends in, and shows no useless code', async ({
    server,
    visitor,
  }) => {
    const ann = await (await visitor()).register('Ann');
    await ann.hostTable();
    await button(ann.page, 'Invite').click();
    const dialog = ann.page.getByRole('dialog');
    await expect(dialog).toContainText(`--listen 0.0.0.0:${new URL(server.url).port}`);
    await expect(dialog.getByRole('img', { name: /QR code/ })).toHaveCount(0);
    expect(server.output).not.toContain('Friends');
  });
} else {
  test.use({ serve: { flags: ['--listen', '0.0.0.0'] } });

  test('a phone joins by the code, though the host opened localhost', async ({
    server,
    visitor,
  }) => {
    const printed = () => server.output.match(/(?<=Friends on your network can open )\S+/g);
    await expect.poll(printed).toEqual([`http://${WIFI}:8080`, `http://${ETHERNET}:8080`]);
    expect(server.url).toBe('http://localhost:8080');

    const ann = await (await visitor()).register('Ann');
    await ann.hostTable();
    await button(ann.page, 'Invite').click();
    const link = `http://${WIFI}:8080${await ann.invitationLink('play')}`;
    await expect(linkField(ann.page, 'play')).toHaveValue(link);
    await expect.poll(() => scan(ann.page)).toBe(link);
    await check(ann.page, 'the invitation with its code');

    await ann.page.getByLabel('This computer’s address').selectOption({ label: ETHERNET });
    await button(ann.page, 'Code to watch').click();
    const watching = `http://${ETHERNET}:8080${await ann.invitationLink('watch')}`;
    await expect.poll(() => scan(ann.page)).toBe(watching);
    await ann.page.keyboard.press('Escape');

    const bob = await visitor(PHONE);
    await arriveAsGuest(bob.page, link, 'Bob');
    await expect.poll(() => ann.frames.join()).toContain('"Bob"');
    await deal(ann.page, loose(ann.page, 'deck', 'deck of cards'), 2);
    await expect(handCards(bob.page)).toHaveCount(2);

    // Nobody else learns the machine's other addresses.
    const nothing = { origins: [], shut: false };
    expect(await bob.api('GET', `http://${WIFI}:8080/api/network`)).toEqual(nothing);
    for (const headers of [{ 'x-forwarded-for': '192.0.2.1' }, { host: 'toybox.example.org' }]) {
      expect(await (await ann.page.request.get('/api/network', { headers })).json()).toEqual(
        nothing,
      );
    }
  });
}
