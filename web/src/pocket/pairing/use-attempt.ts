import { useEffect, useState } from "preact/hooks";
import { withCamera } from "./camera";
import type { Attempt, Obstacle } from "./handshake";

/** Makes this phone's end of a link, and gives it up when the component goes, unless the link has formed. */
export function useAttempt<Made extends Attempt>(
  hasCamera: boolean,
  make: () => Promise<Made | Obstacle>,
): Made | Obstacle | undefined {
  const [made, setMade] = useState<Made | Obstacle>();
  useEffect(() => {
    const making = withCamera(hasCamera, make);
    making.then(setMade);
    return () => void making.then((attempt) => typeof attempt === "string" || attempt.giveUp());
  }, []);
  return made;
}
