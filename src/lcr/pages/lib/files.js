/** Hands JSON to the browser as a download. @param {string} name @param {string} text */
export function saveFile(name, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
}
