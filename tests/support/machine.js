// A machine with the Debian package on it: a folder that the package is unpacked into.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, Server, scratchFolder } from './server.js';

/** Where a user may make a mount namespace, the checkout is covered over in it. */
const HIDE_CHECKOUT = `unshare --map-root-user --mount sh -c 'mount -t tmpfs none "$0" && exec "$@"' "${ROOT}"`;
export const CAN_HIDE_CHECKOUT = spawnSync('sh', ['-c', `${HIDE_CHECKOUT} true`]).status === 0;

export class Machine {
  root = scratchFolder();

  /** The service's settings are changed only to keep it in the folder, on a free port. */
  constructor(deb) {
    execFileSync('dpkg-deb', ['--extract', deb, this.root]);
    const settings = this.read('/etc/toybox/toybox.conf')
      .replace(/^data = /m, `$&${this.root}`)
      .replace(/^(listen = 127\.0\.0\.1):8080/m, '$1:0');
    writeFileSync(this.path('/etc/toybox/toybox.conf'), settings);
  }

  path(absolute) {
    return join(this.root, absolute);
  }

  read(absolute) {
    return readFileSync(this.path(absolute), 'utf8');
  }

  /** Runs a command line as its operator would, and returns what it prints. */
  run(line, input) {
    const env = {
      PATH: `${this.path('/usr/bin')}:/usr/bin:/bin`,
      HOME: this.root,
      LANG: 'C.UTF-8',
    };
    return execFileSync('sh', ['-c', line], { cwd: this.root, env, input, encoding: 'utf8' });
  }

  /** Runs the unit's own command line. */
  async startService() {
    const line = this.read('/lib/systemd/system/toybox.service').match(/^ExecStart=(.*)/m)[1];
    const command = line.replace(/(?<=^| )\//g, `${this.root}/`);
    const script = `#!/bin/sh\ncd /\nexec ${CAN_HIDE_CHECKOUT ? HIDE_CHECKOUT : ''} env -i ${command}\n`;
    writeFileSync(this.path('/service'), script, { mode: 0o755 });
    this.service = new Server({
      program: this.path('/service'),
      data: this.path('/var/lib/toybox'),
      postgres: null,
    });
    return this.service.start();
  }

  async dispose() {
    await this.service?.stop();
    rmSync(this.root, { recursive: true, force: true });
  }
}
