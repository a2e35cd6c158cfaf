// stream/consumers. The binary ones go through Blob, which is refused by name.

/** @param {AsyncIterable<any>} stream */
async function text(stream) {
  const decoder = new /** @type {any} */ (globalThis).TextDecoder();
  let all = '';
  for await (const chunk of stream) all += typeof chunk === 'string' ? chunk : decoder.decode(chunk, { stream: true });
  return all + decoder.decode();
}

/** @param {AsyncIterable<any>} stream */
async function json(stream) {
  return JSON.parse(await text(stream));
}

module.exports = { text, json };
