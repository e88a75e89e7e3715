// The home on a server, and the addresses of that server's pages.
import { adoptKey, credentials, promoteKey } from "./keys.js";
import { request } from "./request.js";
import { watch } from "./stream.js";

const TABLES = "/api/tables";
const TRIES = 3; // a command that arrives twice is done once

/** Reads /, /CODE, /tv, /tv/CODE, /host or /host/CODE, and keeps a private link's key. */
export function arrive() {
  const [, role = "guest", typed = ""] = location.pathname.match(/^\/(tv\b|host\b)?\/?(\w*)/) ?? [];
  const code = typed.toUpperCase();
  adoptKey(code);
  addEventListener("hashchange", () => location.reload());
  return { role: /** @type {Role} */ (role), code };
}

/** @param {Role} role @param {string} code */
export const pageOf = (role, code) => (role === "guest" ? `/${code}` : `/${role}/${code}`);

/** @returns {Promise<PastNight[]>} */
export const listNights = () => request(TABLES, { headers: credentials() });

/** @returns {Promise<{code: string}>} */
export const openTable = () => request(TABLES, { headers: credentials(), body: {} });

/** @param {Role} role @param {string} code @returns {import("../home.js").Home} */
export function httpHome(role, code) {
  // A TV only shows, even in the host's own browser.
  const headers = role === "tv" ? {} : credentials(code);
  /** @param {string} path @param {object} [body] */
  const call = (path, body) =>
    request(`${TABLES}/${code}/${path}`, { headers, body, tries: TRIES });
  return {
    watch: (on) =>
      watch(`${TABLES}/${code}/events`, headers, {
        ...on,
        view(view) {
          if (view.you.host?.owner) promoteKey(code);
          on.view(view);
        },
      }),
    send: (command) => call("commands", command),
    ask(query, details = {}) {
      if (query === "receipt") return call(`games/${details.number}/receipt`, {});
      const pairs = Object.entries(details).map(([name, value]) => [name, `${value}`]);
      return call(`${query}?${new URLSearchParams(pairs)}`);
    },
    links: ({ table: { invite }, you: { host } }) => ({
      guest: invite.address + pageOf("guest", code),
      tv: invite.address + pageOf("tv", code),
      host: host && `${invite.address}${pageOf("host", code)}#${host.key}`,
      nights: host?.owner ? "/host" : null,
    }),
  };
}
