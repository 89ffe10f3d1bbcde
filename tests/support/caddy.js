// The real Caddy with the Caddyfile that ships, on loopback, with a certificate authority of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from './ports.js';
import { ROOT, scratchFolder } from './server.js';

/** No administration, no ACME, nothing added to the machine's trust, and one port. */
const KEPT_TO_ITSELF = `{
  admin off
  local_certs
  skip_install_trust
  ocsp_stapling off
  auto_https disable_redirects
  default_bind 127.0.0.1
  servers {
    protocols h1 h2
  }
}
import "${join(ROOT, 'packaging/Caddyfile')}"
`;

/** Returns its `url`, the certificate of its `authority`, and `stop`. */
export async function startCaddy(server) {
  const home = scratchFolder();
  const site = `localhost:${await freePort()}`;
  writeFileSync(join(home, 'Caddyfile'), KEPT_TO_ITSELF);
  const caddy = spawn('caddy', ['run', '--config', 'Caddyfile'], {
    cwd: home,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: {
      PATH: process.env.PATH,
      HOME: home,
      TOYBOX_SITE: site,
      TOYBOX_UPSTREAM: new URL(server.url).host,
    },
  });
  const exited = once(caddy, 'close');
  let output = '';
  await new Promise((resolve, reject) => {
    caddy.stderr.setEncoding('utf8').on('data', (text) => {
      output += text;
      if (output.includes('certificate obtained successfully')) resolve();
    });
    exited.then(() => reject(new Error(`Caddy stopped:\n${output}`)), reject);
  });
  return {
    url: `https://${site}`,
    authority: readFileSync(join(home, '.local/share/caddy/pki/authorities/local/root.crt')),
    async stop() {
      caddy.kill('SIGKILL');
      await exited;
      rmSync(home, { recursive: true });
    },
  };
}
