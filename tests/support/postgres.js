// A throwaway PostgreSQL from Debian's package, on a free loopback port in a temporary folder.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './ports.js';
import { childrenOf, signal } from './processes.js';

const VERSIONS = '/usr/lib/postgresql';
const SIGNALS = { fast: 'SIGINT', immediate: 'SIGQUIT' };

/** Debian keeps these off the PATH. Elsewhere they are looked for on it. */
function program(name) {
  const versions = existsSync(VERSIONS) ? readdirSync(VERSIONS).sort((a, b) => b - a) : [];
  return versions.map((v) => join(VERSIONS, v, 'bin', name)).find(existsSync) ?? name;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Rows come one a line with `|` between columns, as from sqlite3. */
export function psql(url, statements) {
  const flags = ['--no-psqlrc', '--quiet', '--no-align', '--tuples-only', '--set=ON_ERROR_STOP=1'];
  const options = { input: statements, encoding: 'utf8', maxBuffer: 1 << 26, stdio: 'pipe' };
  return execFileSync(program('psql'), [...flags, url], options).trim();
}

export function dump(url) {
  return execFileSync(program('pg_dump'), [url], { encoding: 'utf8', maxBuffer: 1 << 28 });
}

export function restore(file, url) {
  execFileSync(program('pg_restore'), ['--exit-on-error', '--dbname', url, file]);
}

/** Makes an empty database beside the one at `url`, and returns its URL. */
export function createDatabase(url) {
  const made = new URL(url);
  made.pathname = `/test_${randomUUID().replaceAll('-', '')}`;
  psql(url, `CREATE DATABASE ${made.pathname.slice(1)} STRATEGY wal_log`);
  return made.href;
}

/** Makes every other transaction on a site's database fail as it commits, as another node could. */
export function causeConflicts(url) {
  psql(
    url,
    `CREATE SEQUENCE IF NOT EXISTS tries;
     CREATE OR REPLACE FUNCTION conflict() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
       IF nextval('tries') % 2 = 1 THEN RAISE serialization_failure; END IF;
       RETURN NULL;
     END $$;
     CREATE OR REPLACE TRIGGER conflict BEFORE INSERT ON commits EXECUTE FUNCTION conflict();`,
  );
}

export function dropDatabase(url, dropped) {
  psql(url, `DROP DATABASE ${new URL(dropped).pathname.slice(1)} WITH (FORCE)`);
}

export class Postgres {
  /** All that it has printed, over every run. */
  output = '';

  /** `settings` are those of postgresql.conf. */
  constructor(settings = {}) {
    this.settings = { shared_buffers: '64MB', max_connections: 200, ...settings };
    this.folder = mkdtempSync(join(tmpdir(), 'toybox-postgres-'));
    this.as = { ...owner(), cwd: this.folder };
    if (this.as.uid) chownSync(this.folder, this.as.uid, this.as.gid);
    const flags = ['--username=toybox', '--auth=trust', '--encoding=UTF8', '--no-sync'];
    // Text is sorted as for people, as on most servers, to show up any reliance on the default.
    const locale = ['--locale=C', '--locale-provider=icu', '--icu-locale=en'];
    execFileSync(program('initdb'), [...flags, ...locale, this.folder], this.as);
  }

  /** Of the database that it starts with, which is for making others. */
  get url() {
    return `postgresql://toybox@127.0.0.1:${this.port}/postgres`;
  }

  /** The URL of a new, empty database. */
  createDatabase() {
    return createDatabase(this.url);
  }

  /** Starts it, on the same port as before if it has run. */
  async start() {
    this.port ??= await freePort();
    const place = { listen_addresses: '127.0.0.1', port: this.port, unix_socket_directories: '' };
    const flags = Object.entries({ ...place, ...this.settings }).map(([k, v]) => `--${k}=${v}`);
    const options = { ...this.as, stdio: ['ignore', 'ignore', 'pipe'] };
    this.process = spawn(program('postgres'), ['-D', this.folder, ...flags], options);
    // Its children share the pipe, so this waits for them too.
    this.exited = once(this.process, 'close');
    const from = this.output.length;
    await new Promise((resolve, reject) => {
      this.process.stderr.setEncoding('utf8').on('data', (text) => {
        this.output += text;
        if (this.output.includes('ready to accept connections', from)) resolve();
      });
      this.exited.then(() => reject(new Error(`PostgreSQL stopped:\n${this.output}`)), reject);
    });
    return this;
  }

  /** `immediate` skips the checkpoint, so that the next start recovers as from a crash. */
  async stop(mode = 'fast') {
    this.process.kill(SIGNALS[mode]);
    await this.exited;
  }

  /** `kill -9`, of all its processes. */
  async kill() {
    const { pid } = this.process;
    this.process.kill('SIGSTOP');
    for (const child of childrenOf(pid)) signal(child, 'SIGKILL');
    this.process.kill('SIGKILL');
    await this.exited;
    // It would take children that nobody has reaped yet for a server that is still running.
    rmSync(join(this.folder, 'postmaster.pid'), { force: true });
  }

  async restart(mode = 'fast') {
    await this.stop(mode);
    await this.start();
  }

  async dispose() {
    await this.stop('immediate');
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export function startPostgres(settings) {
  return new Postgres(settings).start();
}
