// Which night is on show. It is in the address, so that reloading and the Back button work, and
// it is remembered, so that a tab which was closed opens where it was.
import { recall, remember } from "../lib/memory.js";
import { useEffect, useState } from "../lib/ui.js";

const inAddress = () => Number(location.hash.match(/^#night-(\d+)$/)?.[1] ?? 0);

/** Until it is told otherwise, the next visit begins at this night, or with 0 at the front. @param {number} night */
export const resumeAt = (night) => remember("pocket.night", `${night}`);

function arrive() {
  const last = Number(recall("pocket.night"));
  if (last && !inAddress()) history.pushState(null, "", `#night-${last}`);
  return inAddress();
}

/** `night` is 0 at the front. */
export function usePlace() {
  const [night, setNight] = useState(arrive);
  const [firstSheet, setFirstSheet] = useState(/** @type {string | undefined} */ (undefined));

  /** @param {number} night @param {string} [sheet] to have open on arriving */
  function go(night, sheet) {
    setFirstSheet(sheet);
    location.assign(`#night-${night}`);
  }

  useEffect(() => {
    addEventListener("hashchange", () => {
      if (!inAddress()) resumeAt(0);
      setNight(inAddress());
      scrollTo(0, 0);
    });
  }, []);
  return { night, firstSheet, go };
}
