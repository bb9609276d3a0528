import { parentPort } from 'node:worker_threads';

// The main thread kills every bot that is left when it exits. A worker thread can be stopped at
// any moment, so it only reports what it starts and kills.

const living = new Set<number>();

/** A process that has been started, or with a minus sign one that has been killed. */
export function noteProcess(pid: number): void {
  if (parentPort) parentPort.postMessage(pid);
  else if (pid > 0) living.add(pid);
  else living.delete(-pid);
}

export function kill(pid: number): void {
  try {
    process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  } catch {
    // It had already gone.
  }
  noteProcess(-pid);
}

export function killAll(): void {
  for (const pid of living) kill(pid);
}
