// Copies the libraries that package.json pins into pages/vendor: `npm run vendor`.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

const from = (path) => `node_modules/${path}`;
const to = (name) => new URL(`../src/lcr/pages/vendor/${name}`, import.meta.url);
const fredoka = "@fontsource-variable/fredoka";

for (const [name, path] of Object.entries({
  "preact.js": "preact/dist/preact.mjs",
  "hooks.js": "preact/hooks/dist/hooks.mjs",
  "htm.js": "htm/dist/htm.mjs",
})) {
  // A bare import needs an import map, which is an inline script, which the content policy bans.
  const source = readFileSync(from(path), "utf8").replace('from"preact"', 'from"./preact.js"');
  writeFileSync(to(name), source.replace(/\/\/# sourceMappingURL=.*\n?/, ""));
}

for (const [name, path] of Object.entries({
  "fredoka.woff2": `${fredoka}/files/fredoka-latin-wght-normal.woff2`,
  "LICENSE-fredoka.txt": `${fredoka}/LICENSE`,
  "LICENSE-preact.txt": "preact/LICENSE",
  "LICENSE-htm.txt": "htm/LICENSE",
})) {
  copyFileSync(from(path), to(name));
}
