// What differs with the way that the script came. Each way in fills it.

export const origin = {
  /** Where `unconfuse.js` is, and the languages beside it. It is empty for a script inside the page. */
  address: "",
  styles: "",
  /** What the hosted page adds to a file's address, so that no cache gives it the file of another build. */
  query: "",
  /** @type {((name: string) => Promise<import("./beside.js").Part | undefined>) | undefined} How the module loads a part. */
  importPart: undefined,
  /** @type {((name: string) => Worker) | undefined} How the module starts a decoder. */
  startWorker: undefined,
  /** @type {import("../packed.js").Words | undefined} The language that a saved page carries. */
  words: undefined,
  /** @type {() => Promise<string | null>} The text of `unconfuse.js`. */
  source: async () => null,
};
