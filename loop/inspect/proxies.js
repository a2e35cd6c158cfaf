// Proxies: as their target, or as target and handler.
const traits = require('native:traits');
const { kindOf, proxyParts } = require('native:inspect');
const { layOut } = require('./layout');

/** @import { Printer } from './printer' */

/**
 * @param {Printer} printer
 * @param {unknown[]} parts
 */
function showParts(printer, parts) {
  if (printer.isPastDepth) return printer.special('Proxy [Array]');
  printer.level++;
  const entries = parts.map((part) => printer.showNested(part));
  const isBare = traits.INSPECT_TERSE_BUILTINS;
  const text = layOut(printer, { open: isBare ? '[' : 'Proxy [', isList: true }, entries);
  printer.level--;
  return isBare ? `Proxy ${text}` : text;
}

/**
 * @param {Printer} printer
 * @param {object} proxy
 * @returns {string}
 */
function showProxy(printer, proxy) {
  const parts = proxyParts(proxy);
  if (printer.options.showProxy && (parts[0] || traits.INSPECT_REVOKED_AS_NULLS)) return showParts(printer, parts);
  let target = traits.INSPECT_THROUGH_PROXIES ? proxy : parts[0];
  let layers = traits.INSPECT_UNMARKED_PROXIES ? 0 : 1;
  for (; layers > 0 && target && kindOf(target) === 'Proxy'; layers++) target = proxyParts(target)[0];
  if (!target && traits.INSPECT_REVOKED_AS_NULLS) throw new TypeError('Cannot inspect a revoked proxy');
  const mark = (/** @type {string} */ text, /** @type {number} */ count) =>
    printer.special('Proxy(').repeat(count) + text + printer.special(')').repeat(count);
  if (!target) return mark(printer.special('<Revoked Proxy>'), Math.max(layers - 1, 0));
  const custom = printer.showCustom(target, proxy);
  return custom ?? mark(printer.showObject(target), printer.ancestors.includes(target) ? 0 : layers);
}

exports.showProxy = showProxy;
