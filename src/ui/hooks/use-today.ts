import { useEffect, useState } from "preact/hooks";
import { dailyLevel } from "../../games/modes.ts";

/** Timers stop while a device sleeps, so a single one set for midnight would come late. */
const CHECK_MILLISECONDS = 1000;

/** The number of today's daily level. The component renders again when it changes. */
export function useToday(): number {
  const [today, setToday] = useState(dailyLevel(Date.now()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dailyLevel(Date.now())), CHECK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
