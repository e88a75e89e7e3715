// The way to this very question from another device.
import { say } from "../lib/say.js";
import { html } from "../lib/ui.js";

/** @param {Explored["invite"]} invite */
export const QrCode = ({ qr, address, path }) =>
  html`<img class="qr" src=${qr} alt=${say("QR code for {address}", { address: address + path })} />`;

/** As someone would type it. A line may end between two fields. @param {Explored["invite"]} invite */
export const Address = ({ address, path }) => html`
  <b dir="ltr" translate=${false}>
    ${`${address.replace("http://", "")}${path}`.split(/(?=[?&])/).map((part) => html`<wbr />${part}`)}
  </b>`;
