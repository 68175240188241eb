import type { Lane } from "./lane.js";
import type { Entry, Helper, Order, Report, Task } from "./messages.js";

/** A task, and what has come of it so far. */
export interface Job {
  readonly task: Task;
  readonly entries: Entry[];
  steps: number;
  isDone: boolean;
  /** Absent until a lane has it. */
  ticket?: number;
}

/** A lane, in this thread or another, and the job that it is on. */
interface Seat {
  send(order: Order): void;
  job?: Job | undefined;
}

/** Keeps every lane busy with the earliest task that none has begun. */
export class Crew {
  /** Whether this thread, when it last had time for an attempt, could only wait for others. */
  isWaiting = false;
  readonly #makeLane: () => Lane;
  #lane: Lane | undefined;
  readonly #own: Seat = { send: (order) => this.#ownLane().take(order) };
  readonly #helpers: (Seat & Helper)[] = [];
  #jobs: Job[] = [];
  #tickets = 0;

  constructor(makeLane: () => Lane) {
    this.#makeLane = makeLane;
  }

  get size(): number {
    return 1 + this.#helpers.length;
  }

  /** In the order of their tasks. */
  get jobs(): readonly Job[] {
    return this.#jobs;
  }

  add(helpers: readonly Helper[]): void {
    this.#helpers.push(...helpers.map((helper) => ({ ...helper })));
    this.#deal();
  }

  /** These are the tasks to come. Work on any other is dropped. */
  expect(tasks: readonly Task[]): void {
    const known = new Map(this.#jobs.map((job) => [job.task.key, job]));
    this.#jobs = tasks.map((task) => known.get(task.key) ?? { task, entries: [], steps: 0, isDone: false });
    this.#deal();
  }

  /** Takes in what other threads have reported. */
  listen(): void {
    for (const helper of this.#helpers)
      for (let report = helper.receive(); report; report = helper.receive()) this.#note(helper, report);
  }

  /** Plays at most so many steps in this thread. */
  work(steps: number): void {
    this.isWaiting = !this.#own.job;
    if (this.#own.job) this.#note(this.#own, this.#ownLane().advance(steps));
  }

  #ownLane(): Lane {
    this.#lane ??= this.#makeLane();
    return this.#lane;
  }

  #note({ job }: Seat, { ticket, steps, entries, isDone }: Report): void {
    if (job?.ticket !== ticket) return;
    for (const entry of entries) job.entries.push(entry);
    job.steps = steps;
    job.isDone = isDone;
    if (isDone) this.#deal();
  }

  #deal(): void {
    for (const seat of [this.#own, ...this.#helpers]) {
      if (seat.job && !seat.job.isDone && this.#jobs.includes(seat.job)) continue;
      const job = this.#jobs.find(({ ticket }) => ticket === undefined);
      if (!job && !seat.job) continue;
      const ticket = ++this.#tickets;
      if (job) job.ticket = ticket;
      seat.job = job;
      seat.send({ ticket, task: job?.task });
    }
  }
}
