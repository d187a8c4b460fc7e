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
  /** The next task, if any. If the work can be divided, it should take about so long. Call `wake` when there is more. */
  nextTask(milliseconds: number): Task | undefined;
}

interface Hand {
  worker: Worker;
  ready: boolean;
  tasks: Task[];
  watchdog?: number;
}

/** A second task waits in each worker, so that it never idles while the main thread is drawing. */
const DEPTH = 2;
/** How long a task should take, in milliseconds. */
const SLICE = { worker: 10, mainThread: 5 };
/** A worker that is silent for this long, in milliseconds, is taken for dead. */
const PATIENCE = { starting: 3000, working: 20_000 };
/** After this many deaths with no job done in between, workers are given up on. */
const MOST_FAILURES = 6;
const TOO_SLOW: Done = { refusal: "This takes too long to work out; use a shorter table.", milliseconds: 0 };

const clients = new Set<Client>();
const hands = new Set<Hand>();
const orphans: Task[] = [];
let failures = 0;
let scriptUrl: string | undefined;
let isSliceDue = false;

export function wake(client: Client): void {
  clients.add(client);
  dispatch();
}

export function forget(client: Client): void {
  clients.delete(client);
}

function nextTask(milliseconds: number): Task | undefined {
  if (orphans.length > 0) return orphans.shift();
  for (const client of clients) {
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
  const size = Math.min(4, Math.max(1, navigator.hardwareConcurrency || 2));
  while (hands.size < size && failures < MOST_FAILURES) hire();
  for (let depth = 0; depth < DEPTH; depth++) {
    for (const hand of hands) {
      const task = hand.ready && hand.tasks.length === depth ? nextTask(SLICE.worker) : undefined;
      if (!task) continue;
      hand.tasks.push(task);
      hand.worker.postMessage(task.job);
      if (depth === 0) watch(hand);
    }
  }
  // Until a worker is ready, or if none ever is, the main thread works in short slices.
  if (isSliceDue || [...hands].some((hand) => hand.ready)) return;
  isSliceDue = true;
  setTimeout(workHere);
}

function workHere(): void {
  isSliceDue = false;
  // A task that may be endless waits for the worker that is starting.
  if (orphans[0]?.hasStalled && hands.size > 0) return;
  const task = nextTask(SLICE.mainThread);
  if (!task) return;
  task.finish(task.hasStalled ? TOO_SLOW : perform(task.job));
  dispatch();
}

function hire(): void {
  let worker: Worker;
  try {
    scriptUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    worker = new Worker(scriptUrl);
  } catch {
    failures = MOST_FAILURES;
    return;
  }
  const hand: Hand = { worker, ready: false, tasks: [] };
  hands.add(hand);
  worker.onerror = worker.onmessageerror = (event: Event) => {
    event.preventDefault();
    bury(hand);
  };
  worker.onmessage = ({ data }: MessageEvent<Done | null>) => {
    hand.ready = true;
    if (data) {
      failures = 0;
      hand.tasks.shift()?.finish(data);
    }
    watch(hand);
    dispatch();
  };
  watch(hand);
  load()
    .then((module) => worker.postMessage(module))
    .catch(() => bury(hand));
}

function watch(hand: Hand): void {
  clearTimeout(hand.watchdog);
  if (hand.ready && hand.tasks.length === 0) return;
  hand.watchdog = setTimeout(() => giveUp(hand), hand.ready ? PATIENCE.working : PATIENCE.starting);
}

/** Silence may be the worker's fault once. A second time it is the task's, which must never reach the main thread. */
function giveUp(hand: Hand): void {
  const [task] = hand.tasks;
  const isTooSlow = task?.hasStalled;
  if (task) task.hasStalled = true;
  if (isTooSlow) hand.tasks.shift();
  bury(hand);
  if (isTooSlow) task.finish(TOO_SLOW);
}

function bury(hand: Hand): void {
  if (!hands.delete(hand)) return;
  clearTimeout(hand.watchdog);
  hand.worker.onmessage = null;
  hand.worker.terminate();
  orphans.push(...hand.tasks);
  failures++;
  dispatch();
}
