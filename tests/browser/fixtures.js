// Gives each test a real server of its own, and as many people in browsers as it asks for.
import { test as base, expect } from '@playwright/test';
import { startServer } from '../support/server.js';

export { expect };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const PASSWORD = 'a long enough password';

/** One person's browser: its own cookies, and a record of every frame that it receives. */
class Visitor {
  frames = [];

  constructor(page, problems) {
    this.page = page;
    page.on('websocket', (socket) => {
      socket.on('framereceived', ({ payload }) => this.frames.push(String(payload)));
    });
    page.on('pageerror', (error) => problems.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) problems.push(message.text());
    });
  }

  /** Calls the HTTP API with this browser's cookies, for steps that a test is not about. */
  async api(method, path, data) {
    const response = await this.page.request.fetch(path, { method, data });
    expect(response.ok(), await response.text()).toBe(true);
    return response.json();
  }

  /** Registers, and answers the first visit's questions. */
  async register(name) {
    await this.api('POST', '/api/register', { name, password: PASSWORD });
    this.me = (await this.api('PATCH', '/api/me', { nick: name })).me;
    return this;
  }

  async becomeGuest(nick) {
    this.me = (await this.api('POST', '/api/guest', { nick })).me;
    return this;
  }

  /** Makes a table and opens it. Returns its id. */
  async hostTable(settings = { game: 'poker' }) {
    const { table } = await this.api('POST', '/api/tables', settings);
    await this.page.goto(`/t/${table}`);
    return table;
  }

  /** The host's link to `play` or to `watch`, as the server last sent it. */
  async invitationLink(kind) {
    const latest = () => this.frames.findLast((frame) => frame.includes('"invitations"'));
    await expect.poll(latest).toBeDefined();
    const { table } = JSON.parse(latest());
    return `/t/${table.id}#${table.invitations[kind]}`;
  }
}

export const test = base.extend({
  /** Set with `test.use({ serve: { flags: […] } })`. */
  serve: [{}, { option: true }],

  server: async ({ serve }, use) => {
    const server = await startServer(serve);
    await use(server);
    await server.dispose();
  },

  /** `await visitor(PHONE)` opens a new browser profile. An error in its page fails the test. */
  visitor: async ({ browser, server }, use) => {
    const contexts = [];
    const problems = [];
    await use(async (options = DESKTOP) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      return new Visitor(await context.newPage(), problems);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(problems).toEqual([]);
  },
});
