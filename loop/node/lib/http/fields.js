// The fields of a head or of trailers, which are kept as names and values in turn.

/** @typedef {Record<string, string[]>} Groups the values of each name, which is in lower case */

/** @type {(fields: string[]) => Groups} */
function groupFields(fields) {
  const groups = Object.create(null);
  for (let at = 0; at < fields.length; at += 2) (groups[fields[at].toLowerCase()] ??= []).push(fields[at + 1]);
  return groups;
}

/** The values of the fields called `name`, as one list. @type {(groups: Groups, name: string) => string} */
const fieldValue = (groups, name) => groups[name]?.join(', ') ?? '';

/** @type {(list: unknown, word: string) => boolean} */
function listHas(list, word) {
  const text = String(list).toLowerCase();
  return text === word || (text.includes(word) && text.split(/[^\w-]+/).includes(word));
}

/** What follows `start`, without the spaces and tabs around it. @type {(line: string, start: number) => string} */
function valueFrom(line, start) {
  let end = line.length;
  while (line[start] === ' ' || line[start] === '\t') start++;
  while (end > start && (line[end - 1] === ' ' || line[end - 1] === '\t')) end--;
  return line.slice(start, end);
}

module.exports = { fieldValue, groupFields, listHas, valueFrom };
