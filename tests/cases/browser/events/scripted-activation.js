// about: click() on controls, canceled or not, and listeners that move the focus
// hosts: browser
// order: fixed
// request: {"html": "<form id=f><input id=t><input type=checkbox id=c><label id=l for=c>label</label><input type=radio name=g id=r><input type=radio name=g id=q checked><button id=s>send</button><button type=reset id=z>clear</button></form><button id=b>b</button><p id=p>text</p><textarea id=a></textarea><button id=d disabled>d</button>"}
let canceled = 'submit';
for (const type of 'click focus blur focusin focusout input change submit reset'.split(' ')) {
  document.body.addEventListener(type, (e) => {
    console.log(type, e.target.id, e.isTrusted, e.submitter?.id, c.checked, r.checked, q.checked, t.value);
    if (canceled.includes(type)) e.preventDefault();
  }, true);
}
setTimeout(() => {
  for (const element of [l, r, r, s, d]) element.click();
  t.value = 'typed';
  f.requestSubmit();
  z.click();
  canceled = 'click';
  for (const element of [l, c, r, s, z]) element.click();
  console.log(c.checked, r.checked, q.checked, t.value);
  t.focus();
  t.addEventListener('blur', () => a.focus(), { once: true });
  b.focus();
  t.addEventListener('focus', () => b.focus(), { once: true });
  t.focus();
  d.focus();
  p.focus();
  console.log(document.activeElement.id);
  b.blur();
  console.log(document.activeElement === document.body);
}, 100);
