// about: what typing, Enter, Backspace and the space bar fire
// hosts: browser
// order: fixed
// request: {"html": "<form id=f><input id=t><input type=checkbox id=c><label id=l for=c>label</label><input type=radio name=g id=r><input type=radio name=g id=q checked><button id=s>send</button><button type=reset id=z>clear</button></form><button id=b>b</button><p id=p>text</p><textarea id=a></textarea><button id=d disabled>d</button>", "events": [{"at": 50, "type": "input", "target": "#t", "text": "A1"}, {"at": 51, "type": "keydown", "target": "#t", "key": "Enter"}, {"at": 52, "type": "keyup", "target": "#t", "key": "Enter"}, {"at": 53, "type": "change", "target": "#t", "text": "x"}, {"at": 54, "type": "keydown", "target": "#b", "key": "Enter"}, {"at": 55, "type": "keyup", "target": "#b", "key": "Enter"}, {"at": 56, "type": "keydown", "target": "#c", "key": " "}, {"at": 57, "type": "keyup", "target": "#c", "key": " "}, {"at": 58, "type": "input", "target": "#a", "text": "no"}, {"at": 59, "type": "keydown", "target": "#a", "key": "Backspace"}, {"at": 60, "type": "keyup", "target": "#a", "key": "Backspace"}, {"at": 61, "type": "keydown", "target": "#a", "key": "Escape"}, {"at": 62, "type": "keyup", "target": "#a", "key": "Escape"}, {"at": 63, "type": "blur", "target": "#a"}, {"at": 64, "type": "focus", "target": "#t"}]}
f.onsubmit = () => false;
a.onkeydown = (e) => e.key !== 'n';
for (const type of 'keydown keypress keyup beforeinput input click submit'.split(' ')) {
  document.body.addEventListener(type, (e) => {
    console.log(type, e.target.id, e.constructor.name, e.key, e.keyCode, e.which, e.data, e.inputType, t.value, a.value);
    queueMicrotask(() => console.log('microtask'));
  }, true);
}
for (const type of ['change', 'focusin', 'focusout']) document.body.addEventListener(type, (e) => console.log(type, e.target.id));
