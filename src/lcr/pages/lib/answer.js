import { Refused } from "../homes/home.js";
import { useEffect, useRef, useState } from "./ui.js";

const RETRY = 1500; // ms

/**
 * The newest answer to a question, which is asked again whenever `news` changes, and for as long
 * as it goes unanswered. Until then the last answer stands, and `refused` says why.
 * @template T @param {() => Promise<T>} ask @param {unknown[]} news
 */
export function useAnswer(ask, news) {
  const [answer, setAnswer] = useState(/** @type {T | null} */ (null));
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  const count = useRef({ asked: 0, shown: 0 }).current; // answers can overtake each other
  useEffect(() => {
    let [wanted, timer] = [true, 0];
    async function attempt() {
      const number = ++count.asked;
      try {
        const answer = await ask();
        if (number < count.shown) return;
        count.shown = number;
        setAnswer(answer);
        setRefused(null);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (!wanted) return;
        setRefused(error);
        if (error.kind === "unanswered") timer = setTimeout(attempt, RETRY);
      }
    }
    attempt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, news);
  return { answer, refused };
}
