const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/**
 * Runs `attempt` now, on each return to the app and when the network is back, one run at a time.
 * While it answers false, it is also run again after ever longer waits.
 */
export function retryWithBackoff(attempt: () => Promise<boolean>): void {
  let isRunning = false;
  let isAskedAgain = false;
  let wait = FIRST_RETRY_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function run(): Promise<void> {
    isAskedAgain = isRunning;
    if (isRunning) return;
    clearTimeout(timer);
    isRunning = true;
    const isDone = await attempt();
    isRunning = false;
    if (!isDone) timer = setTimeout(runIfVisible, wait);
    wait = isDone ? FIRST_RETRY_MS : Math.min(2 * wait, LONGEST_RETRY_MS);
    if (isAskedAgain) runIfVisible();
  }
  const runIfVisible = () => void (document.hidden || run());

  document.addEventListener("visibilitychange", runIfVisible);
  addEventListener("online", runIfVisible);
  void run();
}
