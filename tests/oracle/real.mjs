// The real runtime behind a model's name.
export const hostOf = (model) => (model.startsWith('node') ? 'node' : 'browser');

export async function openReal(model) {
  if (hostOf(model) === 'node') return (await import('./real-node.mjs')).openNode(model);
  return (await import('./real-browser.mjs')).openBrowser(model);
}
