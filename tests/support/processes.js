// What Linux says of the server and its workers.
import { readdirSync, readFileSync } from 'node:fs';

/** A file under /proc, which is empty if its process or thread has just ended. */
export function procFile(path) {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return '';
    throw error;
  }
}

export function childrenOf(pid) {
  return readdirSync(`/proc/${pid}/task`)
    .flatMap((thread) => procFile(`${pid}/task/${thread}/children`).match(/\d+/g) ?? [])
    .map(Number);
}

/** The server's own children. */
export function workersOf(server) {
  return childrenOf(server.process.pid);
}

/** `field` is as in /proc/PID/status: `RssAnon` for now, `VmHWM` for the peak. */
export function megabytes(pid, field) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(status.match(new RegExp(`^${field}:\\s+(\\d+)`, 'm'))[1]) / 1024;
}

export function descriptors(pid) {
  return readdirSync(`/proc/${pid}/fd`).length;
}

export function cpuMilliseconds(pid) {
  return Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
}

/** A worker may have ended by itself since it was listed. */
export function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}
