// Gives each module of the hosted page the messages that its code names.

/** As `MessageId` in `src/i18n/message.rs` begins. Other bytes that look like it only add a message. */
const MARKER = Buffer.from([0xf5, 0xc1]);
/** As in `src/i18n/marks.rs`. */
const [REFERENCE, FIRST_MESSAGE] = ["\u0002", 0x20];

/**
 * @param {Buffer} chunk
 * @returns {number[]} Places in the catalogue.
 */
export function messagesIn(chunk) {
  const places = [];
  for (let at = chunk.indexOf(MARKER); at >= 0; at = chunk.indexOf(MARKER, at + 1)) places.push((chunk[at + 2] ?? 0) + 256 * (chunk[at + 3] ?? 0));
  return places;
}

/**
 * @param {number[]} places
 * @param {string[][]} tables A language's messages, and the English ones that may stand in for them.
 * @returns {Set<number>} With the messages that those quote.
 */
export function withQuoted(places, tables) {
  const all = new Set(places.filter((place) => place < (tables[0]?.length ?? 0)));
  for (const place of all) {
    for (const after of tables.flatMap((table) => table[place]?.split(REFERENCE).slice(1) ?? [])) all.add(after.charCodeAt(0) - FIRST_MESSAGE);
  }
  return all;
}
