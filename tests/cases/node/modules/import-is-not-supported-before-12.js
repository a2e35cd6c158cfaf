// about: import() parses on every version, but rejects before 12
// hosts: node
// order: fixed
import('events').then(() => console.log('loaded'), (error) => console.log(error.message));
