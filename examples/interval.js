// An interval, with microtasks after each beat
//
// The timer is armed again each time that its callback returns, until it is cleared.
let beats = 0;

const interval = setInterval(() => {
  const beat = ++beats;
  Promise.resolve().then(() => console.log('promise of beat', beat));
  console.log('beat', beat);
  if (beat === 3) clearInterval(interval);
}, 100);

// Models: node chrome firefox
// Output:
// beat 1
// promise of beat 1
// beat 2
// promise of beat 2
// beat 3
// promise of beat 3
