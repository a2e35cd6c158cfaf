// Starts the playground.
import { fetchJson } from './api.js';
import { startCompare } from './compare.js';
import { byId } from './dom.js';
import { startGallery } from './gallery.js';
import { startOrders } from './orders.js';
import { startSharing } from './share.js';
import { startEditor } from './editor.js';
import { startRunView } from './run.js';
import { startSettings } from './settings.js';
import { edit, state, subscribe, update } from './store.js';
import { listenToTabs, selectTab } from './tabs.js';

const FIRST_PROGRAM = `console.log('start');

setTimeout(function timeout() {
  console.log('timeout');
}, 0);

Promise.resolve().then(function promise() {
  console.log('promise');
});

async function work() {
  console.log('before await');
  await null;
  console.log('after await');
}
work();

console.log('end');
`;

function showView() {
  selectTab(byId('views'), state.view);
  for (const view of ['run', 'compare', 'orders']) byId(`view-${view}`).hidden = view !== state.view;
}

startSettings();
startEditor();
startRunView();
listenToTabs(byId('views'), (view) => update({ view }));
subscribe(['view'], showView);
showView();
startCompare();
startOrders();

const { models, default: model } = await fetchJson('v1/models');
update({ models });
edit({ model, source: FIRST_PROGRAM });
await Promise.all([startSharing(), startGallery(model)]);
