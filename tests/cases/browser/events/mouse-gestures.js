// about: what double clicks, drags and clicks on controls fire, with a checkpoint after each listener
// hosts: browser
// order: fixed
// request: {"html": "<form id=f><input id=t><input type=checkbox id=c><label id=l for=c>label</label><input type=radio name=g id=r><input type=radio name=g id=q checked><button id=s>send</button><button type=reset id=z>clear</button></form><button id=b>b</button><p id=p>text</p><textarea id=a></textarea><button id=d disabled>d</button>", "events": [{"at": 50, "type": "dblclick", "target": "#b"}, {"at": 51, "type": "click", "target": "#l"}, {"at": 52, "type": "mousedown", "target": "#b"}, {"at": 53, "type": "mouseup", "target": "#p"}, {"at": 54, "type": "change", "target": "#r"}, {"at": 55, "type": "click", "target": "#r"}, {"at": 56, "type": "click", "target": "#z"}, {"at": 57, "type": "click", "target": "#d"}, {"at": 58, "type": "click", "target": "#s"}]}
f.onsubmit = () => false;
for (const type of 'pointerdown mousedown pointerup mouseup click dblclick focus blur focusin focusout input change submit reset'.split(' ')) {
  document.body.addEventListener(type, (e) => {
    console.log(type, e.target.id, e.constructor.name, e.detail, e.relatedTarget?.id, document.activeElement.id, c.checked, r.checked, q.checked);
    queueMicrotask(() => console.log('microtask', window.event.type));
  }, true);
}
