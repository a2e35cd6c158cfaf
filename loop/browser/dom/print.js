// How a console entry shows nodes: much as a browser's console does before one unfolds them.
const { Node, NodeList, HTMLCollection } = /** @type {any} */ (globalThis);

/** @param {any} node */
function showNode(node) {
  if (node.nodeType === Node.ELEMENT_NODE) return node.outerHTML;
  if (node.nodeType === Node.TEXT_NODE) return JSON.stringify(node.data);
  return node.nodeType === Node.COMMENT_NODE ? `<!--${node.data}-->` : node.nodeName;
}

/**
 * Undefined unless it is a node or a list of nodes.
 * @param {any} value
 * @returns {string | undefined}
 */
function showNodes(value) {
  if (value instanceof Node) return showNode(value);
  if (!(value instanceof NodeList || value instanceof HTMLCollection)) return undefined;
  return `${value[Symbol.toStringTag]}(${value.length}) [${Array.from(value, showNode).join(', ')}]`;
}

module.exports = { showNodes };
