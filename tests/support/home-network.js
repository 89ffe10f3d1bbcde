// A pretend home network, in a namespace that nothing outside the test can reach.
import { spawnSync } from 'node:child_process';

export const WIFI = '192.168.7.20';
export const ETHERNET = '10.1.2.3';

const CABLES = `
  ip link set lo up
  ip link add name wlan0 type veth peer name docker0
  ip link add name eth0 type veth peer name switch0
  ip address add ${WIFI}/24 dev wlan0
  ip address add 172.17.0.1/16 dev docker0
  ip address add ${ETHERNET}/24 dev eth0
  for link in wlan0 docker0 eth0 switch0; do ip link set "$link" up; done
  until [ "$(ip -brief link | grep -c ' UP ')" = 4 ]; do sleep 0.05; done
  exec "$@"`;

const UNSHARE = ['--map-root-user', '--net'];

export function canMakeNetwork() {
  return spawnSync('unshare', [...UNSHARE, 'true']).status === 0;
}

/** Runs the command on a machine with those two addresses and a container engine's bridge. */
export function runOnHomeNetwork(command, env) {
  return spawnSync('unshare', [...UNSHARE, 'sh', '-ec', CABLES, 'sh', ...command], {
    encoding: 'utf8',
    timeout: 200_000,
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin`, ...env },
  });
}
