// Share links and "Copy as curl".
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { eventually, linkTo, openTab, pageTest, prints, shows, type } from './browser.mjs';

// A stored format: this link must open in every later release.
const VERSION_1 =
  '#v1.eJxVj0FuwjAURK8SDZsgWWFRdeOS3IBVl5hF7HyIqeOf2j9QhDhFt71Az9Gb9CRVYNXtzGjezBWZp-QIGh27aaAo1ftE6fJKgZxwKg0W1mBZcXTBu7eiLsplUTeFH0ZOUhpUq-BtdcwGyxcTHcfMgarAh9Kg__kOgYvfr8_ZhcLAHQVo7H2iPX9AoZdhFtZ2EuFY-K42sAbNevVQGijsfaAMfcWDBI3_mODtvf-mQCeKkqG3V7QC_awgl3G-d18PBWnTgQQaC4vbTuHoRShtMvSTQnY9dVOY81A4eTpDI00RCo6HsU3UQW_h-sQDQcEmPmdK2N3-ANAZbEQ';

async function copy(page, name) {
  await page.getByRole('button', { name }).click();
  await page.getByText('Copied to the clipboard').waitFor();
  await page.getByRole('button', { name: 'Done' }).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

pageTest('a link of version 1 opens with all its fields', async (open) => {
  const page = await open(VERSION_1);
  await prints(page, ['héllo ✓', 'lib']);
  assert.equal(await page.getByLabel('Runtime').inputValue(), 'firefox');
  assert.equal(await page.getByLabel('Jitter').inputValue(), '3');
  await openTab(page, 'Compare');
  await shows(page, '.sheet thead button', ['chrome', 'browser']);
});

pageTest('a shared link, and the address after a reload, bring back the program and the replayed order', async (open) => {
  const page = await open();
  await page.getByLabel('Runtime').selectOption('node18');
  await type(page, "setTimeout(() => console.log('時 🎉'));\nsetImmediate(() => console.log(process.version.slice(0, 3)));");
  await openTab(page, 'All orders');
  await page.locator('.order', { hasText: 'Order 2' }).click();
  const link = await copy(page, 'Share');
  await prints(await open(link), ['v18', '時 🎉']);
  await eventually(() => page.evaluate('location.href'), link);
  await page.reload();
  await prints(page, ['v18', '時 🎉']);
});

pageTest('a link that cannot be opened says why, and leaves a page that works', async (open) => {
  const page = await open(VERSION_1.slice(0, -10));
  assert.match(await page.getByRole('alert').textContent(), /This link is damaged/);
  const cases = [
    ['#v2.AAAA', /format 2, which needs a newer tickd/],
    [`${VERSION_1.slice(0, -4)}AAAA`, /damaged: part of it/],
    [linkTo({ files: { 'a.js': 1 } }), /its field "files" is not valid/],
    [linkTo({ source: ' '.repeat(9 << 20) }), /damaged: part of it/],
  ];
  for (const [fragment, message] of cases) {
    await page.goto(new URL(fragment, page.url()).href);
    await page.getByRole('alert').filter({ hasText: message }).waitFor();
  }
  await page.goto(new URL(linkTo({ source: "console.log('whole')" }), page.url()).href);
  await prints(page, ['whole']);
  assert.equal(await page.getByRole('alert').count(), 0);
});

pageTest("the copied curl command asks a shell for the open view's answer", async (open) => {
  const text = 'it\'s "$HOME" `id` $(id) \\n !! %s é\x7f';
  const source = `const JSON = 0;\nJSON\nconsole.log(${JSON.stringify(text)});`;
  const page = await open(linkTo({ source, model: 'node12', compared: ['node10', 'firefox'] }));
  const answer = async () => JSON.parse(execFileSync('sh', { input: await copy(page, 'Copy as curl'), stdio: 'pipe' }));
  const { model, output } = await answer();
  assert.deepEqual([model, output], ['node12', [text]]);
  await openTab(page, 'Compare');
  assert.deepEqual((await answer()).runs.map((run) => [run.model, run.output]), [['node10', [text]], ['firefox', [text]]]);
  await openTab(page, 'All orders');
  assert.deepEqual((await answer()).orderings.map((order) => order.output), [[text]]);
});
