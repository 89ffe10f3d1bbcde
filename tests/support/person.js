// A person who speaks the protocol: HTTP with a cookie, and sockets that keep a view.
import WebSocket from 'ws';

export const PASSWORD = 'a long enough password';
const PATIENCE_MS = 20_000;

let lastClient = 0;

export class Person {
  cookie = '';

  constructor(server) {
    this.server = server;
  }

  /** Returns the status and the parsed body, whatever they are. */
  async request(method, path, body, headers = {}) {
    const response = await fetch(this.server.url + path, {
      method,
      body: typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body,
      headers: {
        'content-type': 'application/json',
        // A kept connection would not survive the server being killed.
        connection: 'close',
        cookie: this.cookie,
        ...headers,
      },
    });
    const setCookie = response.headers.get('set-cookie');
    if (setCookie) this.cookie = setCookie.split(';')[0];
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  /** As `request`, but a refusal throws. */
  async api(method, path, body) {
    const answer = await this.request(method, path, body);
    if (answer.error) throw new Error(`${method} ${path}: ${answer.error.message}`);
    this.me = answer.me ?? this.me;
    return answer;
  }

  async newTable(settings = {}) {
    return (await this.api('POST', '/api/tables', { game: 'poker', ...settings })).table;
  }

  /** Opens a socket and says nothing. */
  async connect(path, headers = {}) {
    const url = this.server.url.replace('http', 'ws') + path;
    const link = new Link(new WebSocket(url, { headers: { cookie: this.cookie, ...headers } }));
    await new Promise((resolve, reject) => link.socket.once('open', resolve).once('error', reject));
    return link;
  }

  /** Says hello at a table, without waiting to be let in. */
  async approach(table, { invitation, seat, client = ++lastClient } = {}) {
    const link = await this.connect(`/ws/tables/${table}`);
    link.client = client;
    link.send({ type: 'hello', protocol: 1, client, invitation, seat });
    return link;
  }

  /** Gets in to a table and waits for its view. */
  async join(table, options) {
    const link = await this.approach(table, options);
    await link.next('view', (chunk) => chunk.last);
    return link;
  }

  async lobby() {
    const link = await this.connect('/ws/lobby');
    link.send({ type: 'hello', protocol: 1 });
    await link.next('welcome');
    return link;
  }
}

export async function registered(server, name) {
  const person = new Person(server);
  await person.api('POST', '/api/register', { name, password: PASSWORD });
  return person;
}

export async function guest(server, nick) {
  const person = new Person(server);
  await person.api('POST', '/api/guest', { nick });
  return person;
}

function changed(items, { first, drop = [], set }) {
  const result = first ? {} : items;
  for (const key of drop) delete result[key];
  return Object.assign(result, set);
}

export class Link {
  /** Every frame received, as text. */
  frames = [];
  view = {};
  members = new Map();
  n = 0;
  #ref = 0;
  #unread = [];
  #waiters = new Set();

  constructor(socket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    socket.on('error', () => {});
    socket.on('message', (data) => this.#receive(String(data)));
  }

  #receive(text) {
    const message = JSON.parse(text);
    this.frames.push(text);
    this.#track(message);
    for (const waiter of this.#waiters) {
      if (!waiter.wants(message)) continue;
      this.#waiters.delete(waiter);
      waiter.take(message);
      return;
    }
    this.#unread.push(message);
  }

  #track(message) {
    if (message.type === 'welcome') {
      this.welcome = message;
      this.n = message.acked;
      this.members = new Map(message.members?.map((member) => [member.id, member]));
    }
    if (message.table) this.table = message.table;
    if (message.type === 'member') this.members.set(message.member.id, message.member);
    if (message.type === 'gone') this.members.delete(message.id);
    if (message.type === 'update' && message.seq !== this.seq + 1) {
      throw new Error(`Update ${message.seq} followed ${this.seq}`);
    }
    if (message.type === 'replay') this.replayed = changed(this.replayed, message);
    if (message.type === 'view') this.seat = message.seat;
    if (message.type !== 'view' && message.type !== 'update') return;
    this.view = changed(this.view, message);
    this.seq = message.seq;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Takes the first unread message of one of these types (`'ack|error'`) that fits. */
  async next(types, fits = () => true) {
    const names = types.split('|');
    const wants = (message) => names.includes(message.type) && fits(message);
    const at = this.#unread.findIndex(wants);
    const message = at >= 0 ? this.#unread.splice(at, 1)[0] : await this.#arrival(wants);
    if (message) return message;
    const last = this.frames.slice(-3).join('\n').slice(0, 2000);
    throw new Error(`No ${types} came. The last frames:\n${last}`);
  }

  /** Null if the socket closes, or patience runs out, first. */
  async #arrival(wants) {
    const waiter = { wants };
    const arrived = new Promise((resolve) => {
      waiter.take = resolve;
    });
    const timer = setTimeout(waiter.take, PATIENCE_MS, null);
    this.#waiters.add(waiter);
    const message = await Promise.race([arrived, this.closed.then(() => null)]);
    this.#waiters.delete(waiter);
    clearTimeout(timer);
    return message;
  }

  /** Sends a message, and returns its `done` or `error`. */
  ask(type, fields = {}) {
    const ref = ++this.#ref;
    this.send({ type, ref, ...fields });
    return this.next('done|error', (answer) => answer.ref === ref);
  }

  /** Sends an action, and returns its `ack` or `error`. */
  attempt(verb, fields = {}) {
    const n = fields.n ?? ++this.n;
    this.send({ type: 'act', verb, ...fields, n });
    return this.next('ack|error', (answer) => answer.n === n);
  }

  /** As `attempt` and `ask`, but a refusal throws. */
  act(verb, fields) {
    return this.attempt(verb, fields).then(orThrow);
  }

  tell(type, fields) {
    return this.ask(type, fields).then(orThrow);
  }

  /** Asks for something whose answer has the same type. */
  async fetch(type, fields) {
    this.#unread = this.#unread.filter((message) => message.type !== type);
    await this.tell(type, fields);
    return this.next(type);
  }

  /** Waits until everything that the server has sent so far has arrived. */
  catchUp() {
    return this.tell('ping');
  }

  /** The view's items that fit, each with its key. */
  items(fits = () => true) {
    return Object.entries(this.view)
      .map(([key, item]) => ({ key, ...item }))
      .filter(fits);
  }

  get hand() {
    return this.items((item) => 'hand' in item).sort((a, b) => a.order - b.order);
  }

  /** The fullest deck. */
  get deck() {
    return this.items((item) => item.kind === 'deck').sort((a, b) => b.count - a.count)[0];
  }

  topOf(deck) {
    return this.items((item) => item.in === deck.key).sort((a, b) => b.order - a.order)[0];
  }

  get die() {
    return this.items((item) => item.kind === 'die')[0];
  }

  get me() {
    return this.members.get(this.welcome.me.id);
  }

  close() {
    this.socket.terminate();
    return this.closed;
  }
}

function orThrow(answer) {
  if (answer.type === 'error') throw new Error(`Refused (${answer.code}): ${answer.message}`);
  return answer;
}

/** Ann hosts, Bob plays and Eve watches. Each link has its `person`. */
export async function tableOfThree(server, settings) {
  const people = await Promise.all(['Ann', 'Bob', 'Eve'].map((nick) => guest(server, nick)));
  const id = await people[0].newTable(settings);
  const ann = await people[0].join(id);
  const bob = await people[1].join(id, { invitation: ann.table.invitations.play });
  const eve = await people[2].join(id, { invitation: ann.table.invitations.watch });
  for (const [at, link] of [ann, bob, eve].entries()) {
    link.person = people[at];
    await link.catchUp();
  }
  return { id, ann, bob, eve };
}
