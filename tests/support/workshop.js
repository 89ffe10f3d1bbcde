// A draft in the workshop, by way of its routes.
import { counting } from './packs.js';

export class Draft {
  /** Of each file that has been written through this. */
  revisions = new Map();

  constructor(person, id) {
    this.person = person;
    this.id = id;
    this.path = `/api/drafts/${id}`;
    this.game = `draft/${id}`;
  }

  static async start(person, source) {
    const { draft } = await person.api('POST', '/api/drafts', source);
    return Object.assign(new Draft(person, draft.id), { card: draft });
  }

  /** A script that has only these files. */
  static async of(person, files = counting(1)) {
    const draft = await Draft.start(person, { template: 'script' });
    for (const { path } of await draft.files()) await draft.remove(path);
    await draft.writeAll(files);
    return draft;
  }

  at(route, query = {}) {
    return `${this.path}/${route}?${new URLSearchParams(query)}`;
  }

  post(route, body = {}) {
    return this.person.api('POST', this.at(route), body);
  }

  async files(query) {
    return (await this.person.api('GET', this.at('files', query))).files;
  }

  async text(path) {
    return (await this.files()).find((file) => file.path === path)?.text;
  }

  /** Returns the answer, whatever it is. */
  attempt(path, content, base = this.revisions.get(path) ?? 0) {
    return this.person.request('POST', this.at('file', { path, base }), Buffer.from(content));
  }

  async write(path, content, base) {
    const { error, revision } = await this.attempt(path, content, base);
    if (error) throw new Error(`${path}: ${error.message}`);
    this.revisions.set(path, revision);
    return revision;
  }

  async writeAll(files) {
    for (const [path, content] of Object.entries(files)) await this.write(path, content);
  }

  async remove(path, base = this.revisions.get(path) ?? 0) {
    await this.person.api('DELETE', this.at('file', { path, base }));
    this.revisions.delete(path);
  }

  /** Its bytes at that revision of the draft, or undefined. */
  async read(path, revision) {
    const headers = { cookie: this.person.cookie, connection: 'close' };
    const url = this.person.server.url + this.at('file', { path, revision });
    const response = await fetch(url, { headers });
    const bytes = Buffer.from(await response.arrayBuffer());
    return response.status === 404 ? undefined : bytes;
  }

  /** A route's file, or its refusal. With a body, it is posted. */
  async download(route, body) {
    const { cookie, server } = this.person;
    const headers = { cookie, connection: 'close', 'content-type': 'application/json' };
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`${server.url}${this.path}/${route}`, { headers, ...request });
    return response.ok ? Buffer.from(await response.arrayBuffer()) : response.json();
  }

  /** What has been published from it, by kind. */
  async published() {
    const { published } = await this.person.api('GET', '/api/parcels');
    const own = published.filter(({ draft }) => draft === this.id);
    return Object.fromEntries(own.map((each) => [each.kind, each]));
  }

  async history() {
    return (await this.person.api('GET', this.at('history'))).changes;
  }

  async check() {
    return (await this.post('check')).game;
  }

  async test() {
    return (await this.post('tests')).results;
  }
}
