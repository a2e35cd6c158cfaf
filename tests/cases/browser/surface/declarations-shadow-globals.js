// about: a script may declare the names that the window already has
// hosts: browser
// order: fixed
var length = 3;
var origin = 'here';
var event = 4;
var Image;
var name = 5;
var status = 6;
function open() { return 'mine'; }
class Worker {}
const screen = 7;
innerWidth = 8;
console.log(length, origin, event, typeof Image, open(), Worker === window.Worker, screen, typeof window.screen, innerWidth);
console.log(typeof name, name, typeof status, status);
console.log(delete window.WebSocket, typeof WebSocket);
