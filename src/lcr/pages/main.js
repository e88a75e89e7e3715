// Picks the screen from the address: /, /CODE, /tv, /tv/CODE, /host or /host/CODE.
import { adoptKey } from "./lib/keys.js";
import { html, mount } from "./lib/ui.js";
import { Door } from "./screens/door.js";
import { Tables } from "./screens/tables.js";
import { Visit } from "./screens/visit.js";

const [, role = "guest", typed = ""] = location.pathname.match(/^\/(tv\b|host\b)?\/?(\w*)/) ?? [];
const code = typed.toUpperCase();

adoptKey(code);
addEventListener("hashchange", () => location.reload());

function Page() {
  if (code) return html`<${Visit} code=${code} role=${role} />`;
  return role === "host" ? html`<${Tables} />` : html`<${Door} role=${role} />`;
}

mount(Page);
