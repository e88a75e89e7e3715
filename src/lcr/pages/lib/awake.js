import { useEffect } from "./ui.js";

/**
 * Nobody touches the laptop while phones play, so it would fall asleep, server and all.
 * Browsers offer this on localhost and https, and let go of it whenever the tab is hidden.
 */
export function useStayAwake() {
  useEffect(() => {
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let lock;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}
