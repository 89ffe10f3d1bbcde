// A whole cluster on free loopback ports, by way of scripts/cluster.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Person } from './person.js';
import { limited, metric, sql } from './scenario.js';
import { PROGRAM, ROOT, scratchFolder } from './server.js';

/** PostgreSQL, NATS, a node or Caddy. The last two can stand for a Server. */
class Part {
  constructor(cluster, name, address) {
    Object.assign(this, { cluster, name, url: `http://${address}`, postgres: cluster.postgres });
  }

  get pid() {
    return Number(readFileSync(join(this.cluster.folder, `${this.name}.pid`), 'utf8'));
  }

  get output() {
    return readFileSync(join(this.cluster.folder, `${this.name}.log`), 'utf8');
  }

  signal(name) {
    process.kill(this.pid, name);
  }

  start() {
    return this.cluster.run('start', this.name);
  }

  stop() {
    return this.cluster.run('stop', this.name);
  }

  epoch() {
    return metric(this, 'toybox_node');
  }
}

export class Cluster {
  folder = scratchFolder();

  static async start({ flags = [], limits = {} } = {}) {
    const cluster = new Cluster();
    cluster.flags = [...flags, ...limited({ 'sign-ups-per-minute': 100000, ...limits }).flags];
    await cluster.run('start', '--port', '0');
    const settings = readFileSync(join(cluster.folder, 'toybox.conf'), 'utf8');
    [, cluster.postgres] = settings.match(/^database = (.*)$/m);
    [, cluster.bus] = settings.match(/^bus = (.*)$/m);
    const rows = (await cluster.run('status')).trim().split('\n');
    const parts = rows.map((row) => new Part(cluster, ...row.split(/ +/)));
    [cluster.database, cluster.nats, ...cluster.nodes] = parts;
    cluster.front = cluster.nodes.pop();
    return cluster;
  }

  async run(...words) {
    const args = [...words, '--folder', this.folder, '--', ...this.flags];
    const env = { ...process.env, TOYBOX_PROGRAM: PROGRAM };
    return (await promisify(execFile)(join(ROOT, 'scripts/cluster'), args, { env })).stdout;
  }

  /** The node that has the table in memory, if any does. */
  async ownerOf(table) {
    const query = `SELECT node FROM table_owners JOIN tables ON id = table_id WHERE code = '${table}'`;
    const owner = Number(sql(this, query));
    const epochs = await Promise.all(this.nodes.map((node) => node.epoch().catch(() => null)));
    return this.nodes[epochs.indexOf(owner)];
  }

  others(node) {
    return this.nodes.filter((other) => other !== node);
  }

  /** A sanitizer's report from any node is an error. */
  async dispose() {
    await this.run('stop');
    const output = this.nodes.map((node) => node.output).join('');
    await this.run('remove');
    if (/Sanitizer|runtime error|stopped_without_waiting/.test(output)) throw new Error(output);
  }
}

/** The same person, coming in by another node. */
export function at(node, person) {
  return Object.assign(new Person(node), { cookie: person.cookie, me: person.me });
}
