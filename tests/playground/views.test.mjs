// The compare and all-orders views, the gallery, and what holds for every view.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually, linkTo, openTab, pageTest, prints, shows, type } from './browser.mjs';

const RACE = "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));";

const settled = (page) => page.locator('.view:not([hidden]):is([aria-busy=false], :has(> [aria-busy=false]))').waitFor();
const toggle = (page, name) => page.getByRole('group', { name: 'Models to compare' }).getByRole('button', { name }).click();

pageTest('compare marks the line where models part, and names the trait', async (open) => {
  const page = await open();
  await page.getByLabel('Examples').selectOption('timers-and-promises.js');
  await shows(page, '.sheet .parting .printed', ['timer 2', 'promise 1']);
  assert.match(await page.locator('.difference').textContent(), /^node10 and node11 part at printed line 2 DRAIN_PER_CALLBACK/);
  await toggle(page, 'node10');
  await page.getByText('Choose two or more').waitFor();
  await toggle(page, 'chrome');
  await page.getByText('2 models print the same lines').waitFor();
  await page.locator('.sheet').getByRole('button', { name: 'chrome' }).click();
  await prints(page, ['timer 1', 'promise 1', 'timer 2', 'promise 2']);
  assert.equal(await page.getByLabel('Runtime').inputValue(), 'chrome');
});

pageTest('a race is flagged unasked, a click replays an order, and an edit takes the flag away', async (open) => {
  const page = await open(linkTo({ source: RACE }));
  await shows(page, '#orders-badge:visible', ['2']);
  await prints(page, ['timeout', 'immediate']);
  await openTab(page, 'All orders');
  assert.match(await page.locator('.races li').textContent(), /"timeout" .* races with "immediate"/);
  await page.locator('.order').nth(1).click();
  await prints(page, ['immediate', 'timeout']);
  await openTab(page, 'All orders');
  await shows(page, '.order[aria-current=true] strong', ['Order 2']);
  await type(page, "console.log('alone');");
  await page.getByText('One order under').waitFor();
  await shows(page, '#orders-badge:visible', []);
});

pageTest('thousands of orders come a page at a time, and a cut search says so', async (open) => {
  const source = "for (let n = 0; n < 9; n++) require('fs').stat(__filename, () => console.log(n));";
  const page = await open(linkTo({ source, view: 'orders' }));
  await shows(page, '#orders-badge:visible', ['10,000+']);
  await page.getByText('The search was cut by orderings').waitFor();
  await page.getByRole('button', { name: 'Next' }).click();
  await shows(page, '.order strong', Array.from({ length: 24 }, (_, index) => `Order ${25 + index}`));
  const lines = await page.locator('.order').last().locator('.printed').allTextContents();
  await page.locator('.order').last().click();
  await prints(page, lines);
});

pageTest('every example of the gallery runs with no error and prints what it expects', async (open) => {
  const page = await open();
  const names = await page.locator('#gallery option:enabled').evaluateAll((options) => options.map(({ value }) => value));
  assert.ok(names.includes('page-loading.html') && !names.includes('page-loading-lib.mjs'));
  for (const name of names) {
    await page.getByLabel('Examples').selectOption(name);
    await openTab(page, 'Run');
    await settled(page);
    assert.deepEqual(await page.locator('#notices .bad').allTextContents(), [], name);
    const [, expected] = readFileSync(new URL(`../../examples/${name}`, import.meta.url), 'utf8').split('// Output:\n');
    if (expected) await prints(page, expected.trimEnd().split('\n').map((line) => line.slice('// '.length)));
  }
});

pageTest("an example brings its user's events", async (open) => {
  const page = await open();
  await page.getByLabel('Examples').selectOption('user-click.js');
  await prints(page, [
    ...['first listener', 'second listener', 'microtask of the first', 'microtask of the second'].map((line) => `click(): ${line}`),
    ...['first listener', 'microtask of the first', 'second listener', 'microtask of the second'].map((line) => `user: ${line}`),
  ]);
});

pageTest('markup in printed lines, function names and errors stays text in every view', async (open) => {
  const [script, image] = ['<script>document.title = "ran"</script>', '<img src="/absent" onerror="document.title = \'ran\'">'];
  const source = `const [script, image] = ${JSON.stringify([script, image])};
    setTimeout({ [image]() { console.log(script); } }[image]);
    setImmediate(() => console.log(image));
    setTimeout(() => { throw new Error(image); }, 100);`;
  const page = await open(linkTo({ source, compared: ['node18', 'node22'] }));
  await prints(page, [script, image]);
  await page.locator('#console .line').first().click();
  await openTab(page, 'Compare');
  await shows(page, '.sheet .printed', [script, script, image, image]);
  await openTab(page, 'All orders');
  await shows(page, '.order .printed', [script, image, image, script]);
  await shows(page, '.order .trouble', [`Error: ${image}`, `Error: ${image}`]);
  assert.equal(await page.locator('body :is(script, img)').count(), 0);
  assert.notEqual(await page.title(), 'ran');
  const policy = (await fetch(page.url())).headers.get('content-security-policy');
  assert.match(policy, /default-src '(none|self)'/);
  assert.doesNotMatch(policy, /unsafe-|\*/);
});

pageTest('no view scrolls sideways at the width of a phone', async (open) => {
  const source = `console.log('${'long'.repeat(60)}');\n${RACE}`;
  const page = await open(linkTo({ source }), { viewport: { width: 360, height: 740 } });
  await shows(page, '#orders-badge:visible', ['2']);
  for (const view of ['Run', 'Compare', 'All orders']) {
    await openTab(page, view);
    await settled(page);
    await eventually(async () => [view, await page.locator('html').evaluate((root) => root.scrollWidth)], [view, 360]);
  }
});
