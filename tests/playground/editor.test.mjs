// The editor's panes, and the notices of a run.
import assert from 'node:assert/strict';
import { linkTo, openTab, pageTest, prints, shows, type } from './browser.mjs';

pageTest('a file can be added, named, followed into and removed', async (open) => {
  const page = await open(linkTo({ source: "require('./greet.js');" }));
  await page.getByRole('button', { name: '+ File' }).click();
  await page.keyboard.type('greet.js\n');
  await type(page, "\nconsole.log('hello');");
  await prints(page, ['hello']);
  await openTab(page, 'Script');
  await page.locator('#console .line').click();
  await shows(page, '#panes [aria-selected=true]', ['greet.js']);
  await shows(page, '.current-line .CodeMirror-linenumber', ['2']);
  await page.getByRole('button', { name: 'Remove' }).click();
  await page.locator('#notices').getByText('./greet.js').waitFor();
});

pageTest('a page takes its markup and events from their panes, and reports each error once', async (open) => {
  const source = "document.querySelector('p')?.addEventListener('click', () => { console.log('clicked'); throw new Error('late'); });";
  const page = await open(linkTo({ source, model: 'chrome' }));
  await openTab(page, 'HTML');
  await type(page, '<p></p>');
  await openTab(page, 'Events');
  await type(page, '[{');
  await page.getByText('Not used yet').waitFor();
  await type(page, '[{"type": "click", "target": "p"}]');
  await prints(page, ['clicked']);
  await shows(page, '#notices strong', ['Uncaught Error: ']);
});

pageTest('on a phone the editor scrolls to the current line, past lines that wrap', async (open) => {
  const padding = `// ${'padding '.repeat(9)}\n`.repeat(80);
  const page = await open(linkTo({ source: `${padding}console.log('far');\n${padding}` }), { viewport: { width: 360, height: 640 } });
  await prints(page, ['far']);
  await page.locator('#console .line').click();
  const [editor, line] = await Promise.all(['#editor', '.current-line'].map((selector) => page.locator(selector).boundingBox()));
  assert.ok(line.y >= editor.y && line.y + line.height <= editor.y + editor.height);
});
