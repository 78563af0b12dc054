// Building blocks. Strings only ever become text nodes.

export const byId = id => document.getElementById(id);

// make('button.primary', {onclick}, 'Save') makes an element. Children that are null or false are left out.
export function make(name, properties, ...children) {
  const [tag, ...classes] = name.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  Object.assign(element, properties);
  if (tag === 'input') verbatim(element);
  fill(element, ...children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter(Boolean));
}

// verbatim keeps a field from spell-checkers, which may send its text away, and from autocorrection.
export function verbatim(input) {
  Object.assign(input, {spellcheck: false, autocomplete: 'off', autocapitalize: 'off', dir: 'auto'});
  input.setAttribute('autocorrect', 'off');
}

export const button = (label, onclick, style = '') => make(`button${style}`, {type: 'button', onclick}, label);

export const counted = (n, noun) => `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

export const phonesOf = text => text.split(/\s+/).filter(Boolean);

export const same = (a, b) => a.join(' ') === b.join(' ');

export function percent(confidence) {
  if (confidence < 0.005) return '<1%';
  return `${Math.min(Math.round(100 * confidence), confidence < 1 ? 99 : 100)}%`;
}

export const alphabets = {arpabet: 'ARPAbet', ipa: 'IPA', xsampa: 'X-SAMPA', espeak: 'espeak-ng', kokoro: 'Kokoro', festival: 'Festival'};

export function offer(select, choices) {
  const chosen = select.value;
  fill(select, choices.map(([value, label]) => make('option', {value, selected: value === chosen}, label)));
}

// onArrows moves the focus among a container's items, each of which is or holds a button.
export function onArrows(container, back, forward) {
  container.addEventListener('keydown', event => {
    if (event.key !== back && event.key !== forward || event.target.matches('input')) return;
    const items = [...container.children].filter(item => item.matches('button, :has(button)'));
    const next = items[items.findIndex(item => item.contains(event.target)) + (event.key === back ? -1 : 1)];
    event.preventDefault();
    (next?.querySelector('button:enabled') ?? next)?.focus();
  });
}

let noticeTimer;

// notify says what happened, with a way to undo it if there is one.
export function notify(message, {undo, failed} = {}) {
  const notice = byId('notice');
  notice.className = failed ? 'failed' : '';
  fill(notice, make('span', {}, message), undo && make('button', {id: 'undo', onclick: () => attempt(undo)}, 'Undo ', make('kbd', {}, 'Alt+Z')));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => fill(notice), undo || failed ? 15000 : 4000);
}

export async function attempt(job) {
  try {
    await job();
  } catch (error) {
    if (error.name !== 'AbortError') notify(error.message, {failed: true});
  }
}

// latest wraps a job so that each call cancels the one before it.
export function latest(job) {
  let controller;
  return (...args) => {
    controller?.abort();
    controller = new AbortController();
    return attempt(() => job(controller.signal, ...args));
  };
}
