export type * from "./unconfuse.js";

/** In a browser, await it before the first call. In Node, the import has done so. */
export const ready: typeof Unconfuse.ready;
export const read: typeof Unconfuse.read;
export const analyze: typeof Unconfuse.analyze;
export const readPicture: typeof Unconfuse.readPicture;
export const solve: typeof Unconfuse.solve;
