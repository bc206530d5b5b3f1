/** The search's open set, bucketed by place. Work done in a place lowers its priority. */

import { Heap } from "./heap.ts";

interface Place<Job> {
  jobs: Heap<Job>;
  penalty: number;
  /** Its current rank in the queue. Queue entries with another rank are stale. */
  rank: number;
}

/** What each tick of work in a place adds to the rank of all its jobs. */
const WORK_PENALTY = 0.004;

export class Frontier<Job> {
  private readonly places = new Map<string, Place<Job>>();
  private readonly queue = new Heap<Place<Job>>();
  private current: Place<Job> | undefined;

  add(name: string, job: Job, rank: number): void {
    const place = this.places.get(name) ?? { jobs: new Heap(), penalty: 0, rank: Number.NaN };
    this.places.set(name, place);
    place.jobs.push(job, rank);
    this.enqueue(place);
  }

  take(): Job | undefined {
    for (;;) {
      const [rank, place] = [this.queue.lowestRank, this.queue.pop()];
      this.current = place;
      if (!place) return undefined;
      if (place.rank !== rank) continue;
      place.rank = Number.NaN;
      return place.jobs.pop();
    }
  }

  /** To be called once for each job taken, when it is done. */
  charge(work: number): void {
    if (!this.current) return;
    this.current.penalty += work * WORK_PENALTY;
    this.enqueue(this.current);
  }

  private enqueue(place: Place<Job>): void {
    const rank = place.jobs.lowestRank + place.penalty;
    if (rank === place.rank) return;
    place.rank = rank;
    if (Number.isFinite(rank)) this.queue.push(place, rank);
  }
}
