// One small pool of workers for the whole page. It asks its clients for jobs only when it can start them,
// so a change of mind leaves no queue of stale work.

import source from "../../generated/worker.js";
import { load } from "../solver/load.js";
import { type Done, type Job, perform } from "./jobs.js";

export interface Task {
  job: Job;
  finish(done: Done): void;
  /** Whether a worker has already fallen silent on it. */
  hasStalled?: boolean;
}

export interface Client {
  /** Whether its tasks cannot be cut short, so that any one of them might hold up the page. */
  readonly isIndivisible?: boolean;
  /** The next task, if any. If the work can be divided, it should take about so long. Call `wake` when there is more. */
  nextTask(milliseconds: number): Task | undefined;
}

/** A worker, and the tasks that it has been sent. */
interface Thread {
  worker: Worker;
  ready: boolean;
  tasks: Task[];
  watchdog?: number;
}

/** A second task waits in each worker, so that it never idles while the main thread is drawing. */
const QUEUE_LENGTH = 2;
const MOST_THREADS = 4;
/** How long a task should take, in milliseconds. */
const SLICE = { worker: 10, mainThread: 5 };
/** A worker that is silent for this long, in milliseconds, is taken for dead. */
const TIMEOUT = { starting: 3000, working: 20_000 };
/** A task that is no longer wanted has this long to finish, in milliseconds. Most do, and a new worker takes time. */
const GRACE = 250;
/** After this many deaths with no job done in between, workers are given up on. */
const MOST_FAILURES = 6;
const TOO_SLOW: Done = { refusal: "This takes too long to work out; use a shorter table or list.", milliseconds: 0 };

const clients = new Set<Client>();
const threads = new Set<Thread>();
/** Tasks whose worker died, which go first. */
const retries: Task[] = [];
let failures = 0;
/** The workers' script, and the modules that it needs besides the solver. */
let kit: { source: string; modules: WebAssembly.Module[]; url?: string } = { source, modules: [] };
let isSliceDue = false;

export function wake(client: Client): void {
  clients.add(client);
  dispatch();
}

export function forget(client: Client): void {
  clients.delete(client);
}

/** Replaces the workers with ones that can do more. */
export function equip(script: string, module: WebAssembly.Module): void {
  kit = { source: script, modules: [module] };
  for (const thread of [...threads]) {
    // One that is about to go must not be handed the tasks of one that has gone.
    thread.ready = false;
  }
  for (const thread of [...threads]) {
    failures--;
    endThread(thread);
  }
}

/** Stops a task that turns out to be slow, by replacing its worker. Then `onStopped` is called, and `finish` is not. */
export function abandon(task: Task, onStopped: () => void): void {
  setTimeout(() => {
    const thread = [...threads].find(({ tasks }) => tasks.includes(task));
    if (!thread) return;
    // It is waiting behind another, which may still be wanted.
    if (thread.tasks[0] !== task) return abandon(task, onStopped);
    thread.tasks.shift();
    failures--;
    endThread(thread);
    onStopped();
  }, GRACE);
}

function nextTask(milliseconds: number, slicesOnly = false): Task | undefined {
  if (retries.length > 0 && !slicesOnly) return retries.shift();
  for (const client of clients) {
    if (slicesOnly && client.isIndivisible) continue;
    const task = client.nextTask(milliseconds);
    // Going to the back of the line shares the pool out among the labs.
    clients.delete(client);
    if (task) {
      clients.add(client);
      return task;
    }
  }
  return undefined;
}

function dispatch(): void {
  const size = Math.min(MOST_THREADS, Math.max(1, navigator.hardwareConcurrency || 2));
  while (threads.size < size && failures < MOST_FAILURES) startThread();
  for (let place = 0; place < QUEUE_LENGTH; place++) {
    for (const thread of threads) {
      const task = thread.ready && thread.tasks.length === place ? nextTask(SLICE.worker) : undefined;
      if (!task) continue;
      thread.tasks.push(task);
      thread.worker.postMessage(task.job);
      if (place === 0) restartWatchdog(thread);
    }
  }
  // Until a worker is ready, or if none ever is, the main thread works in short slices.
  if (isSliceDue || [...threads].some((thread) => thread.ready)) return;
  isSliceDue = true;
  setTimeout(workOnMainThread);
}

function workOnMainThread(): void {
  isSliceDue = false;
  // A task that may be long waits for the worker that is starting.
  const isWorkerStarting = threads.size > 0;
  const task = nextTask(SLICE.mainThread, isWorkerStarting);
  if (!task) return;
  task.finish(task.hasStalled ? TOO_SLOW : perform(task.job));
  dispatch();
}

function startThread(): void {
  let worker: Worker;
  try {
    kit.url ??= URL.createObjectURL(new Blob([kit.source], { type: "text/javascript" }));
    worker = new Worker(kit.url);
  } catch {
    failures = MOST_FAILURES;
    return;
  }
  const thread: Thread = { worker, ready: false, tasks: [] };
  threads.add(thread);
  worker.onerror = worker.onmessageerror = (event: Event) => {
    event.preventDefault();
    endThread(thread);
  };
  worker.onmessage = ({ data }: MessageEvent<Done | null>) => {
    thread.ready = true;
    if (data) {
      failures = 0;
      thread.tasks.shift()?.finish(data);
    }
    restartWatchdog(thread);
    dispatch();
  };
  restartWatchdog(thread);
  load()
    .then((module) => worker.postMessage([module, ...kit.modules]))
    .catch(() => endThread(thread));
}

function restartWatchdog(thread: Thread): void {
  clearTimeout(thread.watchdog);
  if (thread.ready && thread.tasks.length === 0) return;
  thread.watchdog = setTimeout(() => timeOut(thread), thread.ready ? TIMEOUT.working : TIMEOUT.starting);
}

/** A task gets one more try when its worker falls silent. If it stalls again it is refused: it may be endless. */
function timeOut(thread: Thread): void {
  const [task] = thread.tasks;
  const isTooSlow = task?.hasStalled;
  if (task) task.hasStalled = true;
  if (isTooSlow) thread.tasks.shift();
  endThread(thread);
  if (isTooSlow) task.finish(TOO_SLOW);
}

function endThread(thread: Thread): void {
  if (!threads.delete(thread)) return;
  clearTimeout(thread.watchdog);
  thread.worker.onmessage = null;
  thread.worker.terminate();
  retries.push(...thread.tasks);
  failures++;
  dispatch();
}
