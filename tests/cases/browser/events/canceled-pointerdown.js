// about: canceling pointerdown drops the mouse events of a user's click, but not the click
// hosts: browser
// order: fixed
// request: {"html": "<button id=b>go</button>", "events": [{"at": 100, "type": "click", "target": "#b"}, {"at": 700, "type": "click", "target": "#b"}]}
addEventListener('pointerdown', (event) => event.preventDefault(), { once: true });
for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
  addEventListener(type, (event) => console.log(type, String(event), event.buttons));
}
