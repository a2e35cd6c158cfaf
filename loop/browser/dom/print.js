// How a console entry shows nodes: much as a browser's console does before one unfolds them.
const { Node, NodeList, HTMLCollection } = /** @type {any} */ (globalThis);

/** @param {any} node */
function showNode(node) {
  if (node.nodeType === Node.ELEMENT_NODE) return node.outerHTML;
  if (node.nodeType === Node.TEXT_NODE) return JSON.stringify(node.data);
  if (node.nodeType === Node.DOCUMENT_TYPE_NODE) return `<!DOCTYPE ${node.name}>`;
  return node.nodeType === Node.COMMENT_NODE ? `<!--${node.data}-->` : node.nodeName;
}

/**
 * Undefined unless it is a node, a list of nodes, a style or a dataset.
 * @param {any} value
 * @returns {string | undefined}
 */
function showNodes(value) {
  if (value instanceof Node) return showNode(value);
  const kind = value[Symbol.toStringTag];
  if (kind === 'CSSStyleDeclaration') return `${kind} { ${value.cssText} }`;
  if (kind === 'DOMStringMap') return `${kind} ${require('../../inspect/inspect').inspect({ ...value })}`;
  if (!(value instanceof NodeList || value instanceof HTMLCollection)) return undefined;
  return `${kind}(${value.length}) [${Array.from(value, showNode).join(', ')}]`;
}

module.exports = { showNodes };
