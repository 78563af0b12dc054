// A word or a sentence, as it is typed.
import {call} from './api.js';
import {alphabets, byId, fill, latest, make, offer, onArrows} from './dom.js';
import {wordCard} from './word.js';

const query = byId('query'), alphabet = byId('alphabet'), tokens = byId('tokens');
const alternatives = 5, typingPause = 120;
// chosen is the offset of the token that the user picked.
let chosen, timer;

export function configure(info) {
  const general = name => info.language.split('-')[0] === 'en' || name === 'ipa' || name === 'xsampa';
  const others = Object.entries(alphabets).filter(([name]) => info.alphabet && name !== info.alphabet && general(name));
  offer(alphabet, [['', alphabets[info.alphabet] ?? 'Own phones'], ...others]);
  alphabet.hidden = others.length === 0;
}

// ask shows a word from another view.
export function ask(word) {
  query.value = word;
  location.hash = 'pronounce';
}

export const show = latest(async (signal, focusTarget) => {
  clearTimeout(timer);
  const text = query.value.trim(), focused = document.activeElement;
  byId('ask-hint').hidden = text !== '';
  try {
    await read(text, signal);
    fill(byId('ask-error'));
  } catch (error) {
    if (signal.aborted) return;
    fill(byId('ask-error'), error.message);
    fill(byId('word'));
  }
  // A slow answer must not take the focus from a user who has moved on: their next Enter would save it.
  if (focusTarget && [focused, document.body].includes(document.activeElement)) document.querySelector(focusTarget)?.focus();
});

async function read(text, signal) {
  if (!text) return [tokens, byId('word')].forEach(part => fill(part));
  const found = (await call('POST', 'text', {body: {text, alphabet: alphabet.value}, signal})).tokens;
  const spoken = found.filter(token => !token.punctuation);
  // Text without a space may be one entry, such as "AT&T", though it is read as several tokens.
  const whole = {text, start: -1};
  const isWord = !/\s/.test(text) && !spoken.some(token => token.source === 'number');
  const token = spoken.find(token => token.start === chosen) ??
    (isWord && spoken.length !== 1 ? whole : spoken.find(token => token.source === 'guess' || token.source === 'none') ?? spoken[0] ?? whole);
  const [result, explained] = await Promise.all([
    call('GET', 'pronounce', {query: {word: token.text, n: alternatives, alphabet: alphabet.value}, signal}),
    call('GET', 'explain/-', {query: {word: token.text}, signal}),
  ]);
  fill(tokens, found.length > 1 && found.map(each => tokenButton(each, each === token, token === whole)));
  const onSaved = () => {
    chosen = token.start;
    return show(found.length > 1 && token !== whole ? '#tokens [aria-pressed=true]' : '#query');
  };
  fill(byId('word'), wordCard({token, result: result.results[0], explained, onSaved}));
}

function tokenButton(token, isChosen, noneChosen) {
  if (token.punctuation) return make('span.punctuation', {}, token.text);
  const onclick = () => {
    chosen = token.start;
    show(isChosen ? '#correction' : '#tokens [aria-pressed=true]');
  };
  return make(`button.token.${token.source}`, {type: 'button', onclick, ariaPressed: isChosen, tabIndex: isChosen || noneChosen ? 0 : -1},
    make('bdi', {}, token.text),
    make('span.phones', {}, token.phones.join(' ') || '?'),
    make('small', {}, token.source));
}

query.oninput = () => {
  chosen = undefined;
  clearTimeout(timer);
  timer = setTimeout(show, typingPause);
};
alphabet.onchange = () => show();
byId('ask').onsubmit = event => {
  event.preventDefault();
  show('#correction');
};
onArrows(tokens, 'ArrowLeft', 'ArrowRight');
