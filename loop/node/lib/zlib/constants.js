// zlib's own numbers.

/** @type {(first: number, names: string) => Record<string, number>} */
const countFrom = (first, names) =>
  Object.assign({}, ...names.split(' ').map((name, at) => ({ [`Z_${name}`]: first + at })));

const statuses = countFrom(
  -6,
  'VERSION_ERROR BUF_ERROR MEM_ERROR DATA_ERROR STREAM_ERROR ERRNO OK STREAM_END NEED_DICT',
);

/** @type {Record<string, number>} */
const constants = {
  ...countFrom(0, 'NO_FLUSH PARTIAL_FLUSH SYNC_FLUSH FULL_FLUSH FINISH BLOCK'),
  ...statuses,
  ...countFrom(-1, 'DEFAULT_COMPRESSION NO_COMPRESSION BEST_SPEED'),
  ...countFrom(0, 'DEFAULT_STRATEGY FILTERED HUFFMAN_ONLY RLE FIXED'),
  Z_BEST_COMPRESSION: 9,
  Z_DEFAULT_CHUNK: 16384,
};

/** @type {Record<number, string>} */
const codes = Object.assign({}, ...Object.entries(statuses).map(([name, status]) => ({ [status]: name })));

module.exports = { codes, constants };
