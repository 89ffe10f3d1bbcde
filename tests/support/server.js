// The real server, on a free loopback port with a data folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { causeConflicts, createDatabase, dropDatabase } from './postgres.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PROGRAM = process.env.TOYBOX_PROGRAM ?? join(ROOT, 'build/toybox');

/**
 * With the URL of a PostgreSQL here, each server that names no database gets a new one in it.
 * TEST_CONFLICTS=1 then has each of its jobs run twice.
 */
export const POSTGRES = process.env.TEST_POSTGRES;

/** Everybody in a test comes from one address, which the standard limit would take for abuse. */
const MANY_PEOPLE = ['--limit', 'sign-ups-per-minute=100000'];

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'toybox-test-'));
}

export class Server {
  url = '';
  /** All that it has printed, over every run. */
  output = '';

  /** `postgres` is a database's URL, or null for SQLite whatever the environment says. */
  constructor({ program = PROGRAM, flags = [], data = scratchFolder(), env = {}, postgres }) {
    this.program = program;
    this.flags = flags;
    this.data = data;
    this.env = env;
    this.madeDatabase = POSTGRES && postgres === undefined && !flags.includes('--database');
    this.postgres = this.madeDatabase ? createDatabase(POSTGRES) : postgres;
  }

  get database() {
    return this.postgres ?? join(this.data, 'toybox.sqlite');
  }

  /** Starts it, at the same address as before if it has run. */
  async start() {
    const listen = this.url ? new URL(this.url).host : '127.0.0.1:0';
    const args = ['serve', '--listen', listen, '--data', this.data, ...MANY_PEOPLE, ...this.flags];
    if (this.postgres) args.push('--database', this.postgres);
    this.process = spawn(this.program, args, {
      stdio: ['ignore', 'ignore', 'pipe'],
      env: { ...process.env, ...this.env },
    });
    this.exited = once(this.process, 'close');
    this.url = await this.#announcedUrl();
    if (this.madeDatabase && process.env.TEST_CONFLICTS) causeConflicts(this.postgres);
    return this;
  }

  #announcedUrl() {
    const from = this.output.length;
    return new Promise((resolve, reject) => {
      this.process.stderr.setEncoding('utf8').on('data', (text) => {
        this.output += text;
        const announced = this.output.slice(from).match(/Open (http[^\s"]+)["\n]/);
        if (announced) resolve(announced[1]);
      });
      this.exited.then(() => reject(new Error(`The server stopped:\n${this.output}`)), reject);
    });
  }

  /** `kill -9`. */
  async kill() {
    this.process.kill('SIGKILL');
    await this.exited;
  }

  /** Stops it politely. A crash, or a sanitizer's report of a leak, is an error. */
  async stop() {
    this.process.kill('SIGTERM');
    const [status, signal] = await this.exited;
    if (status !== 0 && signal !== 'SIGKILL') {
      throw new Error(`The server ended with ${status ?? signal}:\n${this.output}`);
    }
  }

  async dispose() {
    try {
      await this.stop();
    } finally {
      rmSync(this.data, { recursive: true, force: true });
      if (this.madeDatabase) dropDatabase(POSTGRES, this.postgres);
    }
  }
}

export function startServer(options = {}) {
  return new Server(options).start();
}
