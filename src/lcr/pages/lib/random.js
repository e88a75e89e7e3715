/** 128 random bits. A phone on plain http has getRandomValues, though not randomUUID. */
export const randomText = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
