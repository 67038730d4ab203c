// WebAssembly and other bytes that a script carries inside it.

/**
 * @param {string} packed Gzipped, in base64.
 * @returns {Promise<ArrayBuffer>}
 */
export function unpackBytes(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @type {(packed: string) => Promise<WebAssembly.Module>} */
export const unpack = async (packed) => WebAssembly.compile(await unpackBytes(packed));
