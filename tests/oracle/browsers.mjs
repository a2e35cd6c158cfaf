// Starts the real browsers, found on PATH, with no access to any host but this one.
import { execFileSync } from 'node:child_process';

const onPath = (name) => execFileSync('which', [name], { encoding: 'utf8' }).trim();

/** `model` is "chrome" or "firefox". */
export async function launchBrowser(model) {
  const { default: puppeteer } = await import('puppeteer-core');
  return puppeteer.launch(model === 'chrome'
    ? { executablePath: onPath('chromium'), args: ['--disable-gpu', '--disable-quic', '--disable-component-update', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])] }
    : { browser: 'firefox', executablePath: onPath('firefox-esr'), extraPrefsFirefox: { 'network.dns.disabled': true } });
}
