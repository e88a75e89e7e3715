// The page's side of the service worker: being ready for no network, installing, and updating.
import { useEffect, useState } from "../lib/ui.js";

/**
 * @typedef {object} Offline
 * @property {"preparing" | "ready" | "impossible"} state
 * @property {(() => void) | null} install where the browser offers to
 * @property {(() => void) | null} update when a new version is waiting
 * @property {boolean} isHeldUp whether another tab keeps that from starting
 */

/** It waits for Python, whose files are then in the browser's cache. @param {boolean} mayBegin @returns {Offline} */
export function useOffline(mayBegin) {
  const workers = navigator.serviceWorker; // only on https and localhost
  const [state, setState] = useState(
    /** @type {Offline["state"]} */ (
      workers ? (workers.controller ? "ready" : "preparing") : "impossible"
    ),
  );
  const [waiting, setWaiting] = useState(/** @type {ServiceWorker | null} */ (null));
  const [isHeldUp, setHeldUp] = useState(false);
  const [offer, setOffer] = useState(/** @type {(Event & {prompt: () => void}) | null} */ (null));

  /** @param {ServiceWorkerRegistration} registration */
  function follow(registration) {
    const look = () => {
      const { active, installing, waiting } = registration;
      setWaiting(active && waiting);
      setState(active ? "ready" : installing || waiting ? "preparing" : "impossible");
      for (const worker of [installing, waiting]) worker?.addEventListener("statechange", look);
    };
    registration.addEventListener("updatefound", look);
    look();
  }

  useEffect(() => {
    if (!mayBegin || !workers) return;
    workers.onmessage = () => setHeldUp(true);
    const failed = () => setState(workers.controller ? "ready" : "impossible");
    workers.register("service-worker.js").then(follow, failed);
  }, [mayBegin]);

  useEffect(() => {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault(); // or the browser's own banner may cover a game
      setOffer(/** @type {any} */ (event));
    });
  }, []);

  function install() {
    offer?.prompt();
    setOffer(null);
  }

  function update() {
    waiting?.addEventListener("statechange", () => location.reload());
    waiting?.postMessage("update");
  }

  return { state, isHeldUp, install: offer && install, update: waiting && update };
}
