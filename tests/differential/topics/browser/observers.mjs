// Mutation observers, listeners, the focus and the activation of controls.
export const request = {
  html: '<form id=oForm onsubmit="return false"><div id=oBox><input id=oText><input type=checkbox id=oCheck>'
    + '<label id=oLabel for=oCheck>label</label><button id=oButton>go</button></div></form><p id=oNote>text</p>',
};

const node = (g) => g.pick('oForm', 'oBox', 'oCheck', 'oLabel', 'oButton');
const slot = (g) => `window.observer${g.below(3)}`;
const kinds = (g) => g.pick('attributes: true', 'childList: true', 'attributeOldValue: true, childList: true', 'characterData: true', "attributeFilter: ['lang']");
const RECORDS = 'records.map((r) => r.type + r.target.id + r.oldValue + r.addedNodes.length + r.removedNodes.length).join()';

export const statements = [
  { weight: 4, make: (g) => g.code`{ let n = 0; (${slot(g)} = new MutationObserver((records) => { if (++n < 3) {${g.block('observed', RECORDS)}} })).observe(${g.pick('oForm', 'oBox', 'oLabel')}, { ${kinds(g)}, subtree: ${g.pick('true', 'true', 'false')} }); }` },
  { weight: 3, make: (g) => g.code`${node(g)}.setAttribute('${g.pick('title', 'lang')}', ${g.below(3)});` },
  { weight: 2, make: (g) => g.code`${g.pick("oLabel.textContent = 'new';", "oLabel.firstChild.data += '.';", 'oBox.append(oNote);', 'document.body.append(oNote);', "oNote.title = 'moved';")}` },
  { make: (g) => g.code`${slot(g)}?.${g.pick('disconnect', 'takeRecords')}();` },
  { weight: 3, make: (g) => g.code`${node(g)}.addEventListener('${g.pick('click', 'click', 'change', 'submit', 'focusin', 'focusout')}', (e) => {${g.block('heard', 'e.type + e.target.id + oCheck.checked')}${g.pick('', '', 'e.preventDefault();', "if (e.type !== 'submit') e.stopPropagation();")}}, { once: true, capture: ${g.pick('true', 'false')} });` },
  { weight: 3, make: (g) => g.code`${node(g)}.click();` },
  { make: (g) => g.code`${g.pick('oText', 'oCheck', 'oButton')}.${g.pick('focus', 'focus', 'blur')}();` },
];
