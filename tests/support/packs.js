// Packs made for tests, and a git repository that is served on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { eventually } from './scenario.js';
import { scratchFolder } from './server.js';

/** A game for one whose move `add` raises a total by `step`, and which shows `Total N (by STEP)`. */
export function counting(step, manifest = {}) {
  return {
    'game.json': JSON.stringify({ name: 'Counting', seats: { min: 1, max: 2 }, ...manifest }),
    'server.lua': `function Init()
  State.public.total = 0
end
Moves.add = {
  anytime = true,
  play = function()
    State.public.total = State.public.total + ${step}
  end,
}
`,
    'run.lua': `function Draw()
  UI.text("Total " .. State.public.total .. " (by ${step})")
end
`,
  };
}

/** What such a game shows. */
export function totalIn(view) {
  return JSON.stringify(view).match(/Total \d+ \(by \d+\)/)?.[0];
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export async function gameOf(person, id) {
  return (await person.api('GET', '/api/games')).games.find((game) => game.id === id);
}

/** The game as that person is shown it, once it has finished updating. */
export async function settled(person, id) {
  let game;
  await eventually(async () => {
    game = await gameOf(person, id);
    return !game.pack.progress;
  });
  return game;
}

/** The host of a new table of a game with rules, which has begun. The link has the table's `id`. */
export async function playing(person, settings) {
  const id = await person.newTable(settings);
  const link = await person.join(id);
  await link.act('start');
  return Object.assign(link, { id });
}

export function add(link) {
  return link.act('type', { text: 'add' });
}

const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: '/dev/null',
};

export class Repository {
  folder = scratchFolder();
  requests = 0;
  /** Answers in git's place while it is set. */
  intercept = null;
  /** While it is set, every request needs this `NAME:PASSWORD`, and may push. */
  credentials = null;
  /** Hears of each request before it is answered. */
  watch = () => {};

  static async serve() {
    const repository = new Repository();
    repository.git('init', '--initial-branch=main');
    repository.http = createServer((...exchange) => repository.#answer(...exchange));
    await once(repository.http.listen(0, '127.0.0.1'), 'listening');
    repository.url = `http://127.0.0.1:${repository.http.address().port}/counting.git`;
    return repository;
  }

  git(...args) {
    const author = ['-c', 'user.name=Ann', '-c', 'user.email=ann@example.org'];
    const options = { cwd: this.folder, env: GIT_ENV, encoding: 'utf8', stdio: 'pipe' };
    return execFileSync('git', [...author, ...args], options).trim();
  }

  /** Commits these files on the branch, which starts from `main` if it is new. */
  commit(branch, files) {
    if (branch !== 'main') {
      this.git('switch', ...(this.git('branch', '--list', branch) ? [] : ['-c']), branch);
    }
    writeFiles(this.folder, files);
    this.git('add', '--all');
    this.git('commit', '--message', 'Change the game');
    const commit = this.git('rev-parse', 'HEAD');
    this.git('switch', 'main');
    return commit;
  }

  #answer(request, response) {
    this.requests++;
    if (this.intercept) return this.intercept(request, response);
    this.watch(request);
    const wanted = this.credentials && `Basic ${btoa(this.credentials)}`;
    if (wanted && request.headers.authorization !== wanted) {
      return response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end();
    }
    const { pathname, search } = new URL(request.url, this.url);
    const backend = spawn('git', ['http-backend'], {
      stdio: ['pipe', 'pipe', 'ignore'],
      env: {
        ...GIT_ENV,
        GIT_PROJECT_ROOT: this.folder,
        GIT_HTTP_EXPORT_ALL: '1',
        ...(wanted && { REMOTE_USER: 'pusher' }),
        GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
        PATH_INFO: pathname.replace('/counting.git', '/.git'),
        QUERY_STRING: search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'] ?? '',
      },
    });
    request.pipe(backend.stdin.on('error', () => {}));
    const chunks = [];
    backend.stdout.on('data', (chunk) => chunks.push(chunk));
    backend.on('close', () => relay(Buffer.concat(chunks), response));
  }

  close() {
    this.http.close();
    this.http.closeAllConnections();
    rmSync(this.folder, { recursive: true });
  }
}

function relay(output, response) {
  const end = output.indexOf('\r\n\r\n');
  const lines = String(output.subarray(0, end)).split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true });
}
