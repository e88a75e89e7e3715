import { useParty } from "../lib/party.js";
import { html } from "../lib/ui.js";
import { words } from "../words.js";

/** An address as someone would type it. @param {string} address */
export const typed = (address) => address.replace("http://", "");

export function QrCode() {
  const { code, invite } = useParty().table;
  return html`<img class="qr" src=${invite.qr} alt=${words.invite.qr(`${invite.address}/${code}`)} />`;
}

export function Invite() {
  const { code, invite, locked } = useParty().table;
  return html`
    <div class="invite">
      <${QrCode} />
      <div>
        <h2>${locked ? words.invite.locked : words.invite.title}</h2>
        <p>${words.invite.or} <b>${typed(invite.address)}</b> ${words.invite.andType}</p>
        <p class="code">${code}</p>
        <p><b>${invite.reachable ? words.invite.wifi : words.invite.unreachable}</b></p>
        <p class="small">${words.invite.trouble}</p>
      </div>
    </div>`;
}
