// This folder's modules are made from the .po files, by lcr/locale/for_pages.py.
declare const translated: import("../lib/say.js").Language[];
export default translated;
