import { parentPort } from 'node:worker_threads';
import { onExit } from 'signal-exit';

// The main thread kills every bot that is left when it exits, or a signal ends it. A worker thread can be stopped at
// any moment, so it only reports what it starts and kills.

const living = new Set<number>();
let stopListening: (() => void) | undefined;

/** A process that has been started, or with a minus sign one that has been killed. */
export function noteProcess(pid: number): void {
  if (parentPort) {
    parentPort.postMessage(pid);
    return;
  }
  if (pid > 0) living.add(pid);
  else living.delete(-pid);
  // While a signal has a listener it is heard only between tasks, so there is one only while there are bots.
  if (living.size > 0) {
    stopListening ??= onExit(killAll);
  } else {
    stopListening?.();
    stopListening = undefined;
  }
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
