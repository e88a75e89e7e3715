// What this browser remembers. Where storage is blocked, that lasts until the page is closed.

/** @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return fallback.get(name) ?? localStorage.getItem(`lcr.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`lcr.${name}`, value);
  } catch {
    fallback.set(name, value);
  }
  return value;
}
