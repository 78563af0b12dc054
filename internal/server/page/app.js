// Signs in, and switches between the views.
import {call, events, hasToken, setToken} from './api.js';
import * as audit from './audit.js';
import {attempt, byId, counted, verbatim} from './dom.js';
import * as entries from './entries.js';
import * as upload from './import.js';
import * as pronounce from './pronounce.js';

const views = {pronounce, entries, audit, import: upload};
let info;

const current = () => Object.hasOwn(views, location.hash.slice(1)) ? location.hash.slice(1) : 'pronounce';

function reveal(name) {
  for (const section of document.querySelectorAll('main > section')) section.hidden = section.id !== `${name}-view`;
  for (const link of document.querySelectorAll('nav a')) link.ariaCurrent = link.hash === `#${name}` ? 'page' : null;
}

const focusView = () => document.querySelector('main > section:not([hidden]) :is(input:not([type=checkbox]), button)')?.focus();

function askForToken() {
  info = null;
  reveal('sign-in');
  focusView();
}

async function describe() {
  info = await call('GET', 'info');
  byId('summary').textContent = [info.language, counted(info.words, 'word'), !info.writable && 'read-only'].filter(Boolean).join(' · ');
  document.body.classList.toggle('read-only', !info.writable);
  for (const view of Object.values(views)) view.configure?.(info);
}

const tokenIn = link => new URLSearchParams(link.split('#')[1]).get('token');

async function route() {
  if (tokenIn(location.hash)) {
    setToken(tokenIn(location.hash));
    history.replaceState(null, '', location.pathname);
  }
  if (!hasToken()) return askForToken();
  if (!info) await describe();
  reveal(current());
  focusView();
  views[current()].show?.();
}

byId('sign-in').onsubmit = event => {
  event.preventDefault();
  const text = byId('token').value.trim();
  byId('token').value = '';
  setToken(tokenIn(text) ?? text);
  attempt(route);
};

addEventListener('keydown', event => {
  if (event.key === '/' && !event.target.matches('input:not([type=checkbox], [type=file]), select')) {
    event.preventDefault();
    focusView();
  } else if (event.altKey && event.code === 'KeyZ' && byId('undo')) {
    event.preventDefault();
    byId('undo').click();
  }
});
addEventListener('hashchange', () => attempt(route));
events.addEventListener('refused', askForToken);
events.addEventListener('changed', () => attempt(async () => {
  views[current()].show?.();
  await describe();
}));
document.querySelectorAll('input').forEach(verbatim);
attempt(route);
