// The stored format of share links, which docs/playground.md defines. Links that were made once must open for good.

/** @typedef {import('./store.js').Request & {view: string, compared: string[] | null}} Shared */

const VERSION = '1';
// Far more than a request may hold, yet it stops a short link from unpacking into gigabytes.
const MAX_BYTES = 8 << 20;

/** @param {unknown} value */
const isText = (value) => typeof value === 'string';
/** @param {unknown} value @returns {value is object} */
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @type {Record<keyof Shared, (value: any) => boolean>} */
const FIELDS = {
  source: isText,
  model: isText,
  html: isText,
  files: (value) => isRecord(value) && Object.values(value).every(isText),
  events: (value) => Array.isArray(value) && value.every(isRecord),
  jitterMs: (value) => typeof value === 'number',
  schedule: isText,
  view: (value) => ['run', 'compare', 'orders'].includes(value),
  compared: (value) => Array.isArray(value) && value.every(isText),
};

/**
 * @param {Shared} shared
 * @returns {Promise<string>} A URL fragment, with its `#`.
 */
export async function encodeLink(shared) {
  const packed = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#v${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

function sizeLimit() {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new RangeError('Too large');
      controller.enqueue(chunk);
    },
  });
}

/**
 * @param {string} payload
 * @returns {Promise<unknown>}
 */
async function unpack(payload) {
  const bytes = Uint8Array.from(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(sizeLimit())).json();
}

/**
 * Rejects with a message for the user if the link cannot be opened.
 * @param {string} fragment With its `#`.
 * @returns {Promise<Partial<Shared>>}
 */
export async function decodeLink(fragment) {
  const [, version, payload] = /^#v(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (version && version !== VERSION) throw new Error(`This link has format ${version}, which needs a newer tickd.`);
  const stored = await unpack(payload ?? '').catch(() => null);
  if (!isRecord(stored)) throw new Error('This link is damaged: part of it may have been lost in copying. Ask for the whole link.');
  const known = Object.entries(stored).filter(([name, value]) => Object.hasOwn(FIELDS, name) && value !== null);
  const [wrong] = known.find(([name, value]) => !FIELDS[/** @type {keyof Shared} */ (name)](value)) ?? [];
  if (wrong) throw new Error(`This link is damaged: its field "${wrong}" is not valid.`);
  return Object.fromEntries(known);
}
