// about: each other channel of a name gets its own copy, oldest channel first
// hosts: node
// order: fixed
// since: 16
const { BroadcastChannel, receiveMessageOnPort } = require('worker_threads');
const channels = ['a', 'a', 'b', 'a'].map((name) => new BroadcastChannel(name));
channels.forEach((channel, index) => {
  channel.onmessage = ({ data }) => console.log(index, 'got', data.n++);
});
channels[3].postMessage({ n: 10 });
channels[1].postMessage({ n: 20 });
channels[1].postMessage(undefined);
for (const index of [0, 3]) channels[index].onmessage = ({ data }) => console.log(index, 'got', data && data.n++);
console.log(receiveMessageOnPort(channels[0]), channels[2]);
setImmediate(() => {
  channels.forEach((channel) => channel.close());
  try {
    channels[0].postMessage(1);
  } catch (error) {
    console.log(error.name, error.message);
  }
});
