// Performs the entries of a request's `events` with a real browser's mouse and keyboard.

/** Keys go to the focused element, and text goes to the end of a field. */
function focus(page, target) {
  return page.$eval(target, (element) => {
    if (element.ownerDocument.activeElement !== element) element.focus();
    if (typeof element.selectionStart === 'number') element.selectionStart = element.value.length;
  });
}

const blur = (page, target) => page.$eval(target, (element) => element.blur());

async function type(page, { target, text = 'a' }) {
  await focus(page, target);
  await page.keyboard.type(text);
}

/** Whether the entry was for a checkbox or a radio button, which a click changes. */
async function toggles(page, { target }) {
  const isCheckable = await page.$eval(target, (element) => ['checkbox', 'radio'].includes(element.type));
  if (isCheckable) await page.click(target);
  return isCheckable;
}

const ACTIONS = {
  click: (page, { target }) => page.click(target),
  dblclick: (page, { target }) => page.click(target, { count: 2 }),
  mousedown: (page, { target }) => page.hover(target).then(() => page.mouse.down()),
  mouseup: (page, { target }) => page.hover(target).then(() => page.mouse.up()),
  keydown: (page, { target, key = 'a' }) => focus(page, target).then(() => page.keyboard.down(key)),
  keyup: (page, { target, key = 'a' }) => focus(page, target).then(() => page.keyboard.up(key)),
  input: async (page, event) => (await toggles(page, event)) || type(page, event),
  change: async (page, event) => (await toggles(page, event)) || type(page, event).then(() => blur(page, event.target)),
  focus: (page, { target }) => focus(page, target),
  blur: (page, { target }) => focus(page, target).then(() => blur(page, target)),
};

export const perform = (page, event) => ACTIONS[event.type](page, event);
