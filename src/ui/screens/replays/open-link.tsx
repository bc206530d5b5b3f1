import { useLayoutEffect } from "preact/hooks";
import { receiveLink } from "../../../main/round/receive-replay.ts";
import { cancelReruns } from "../../../main/simulation/client.ts";
import { useTask } from "../../hooks/use-task.ts";
import { Pending } from "../../parts/failure.tsx";
import { roundAddress } from "../../routing/addresses.ts";
import { replace } from "../../routing/router.ts";

/** Verifies a shared link's replay, then redirects to the viewer. */
export function OpenLink({ link }: { link: string }) {
  useLayoutEffect(() => cancelReruns, []);
  const { value: saved, cause } = useTask(() => receiveLink(link));
  useLayoutEffect(() => {
    if (saved) replace(roundAddress(saved.replay.game, "watch", saved.id));
  }, [saved]);
  return <Pending cause={cause} />;
}
