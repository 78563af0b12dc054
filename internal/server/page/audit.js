// Working through the pronunciations that the rest of the dictionary contradicts.
import {call, change, put} from './api.js';
import {attempt, button, byId, fill, latest, make, onArrows, phonesOf, same} from './dom.js';
import {ask} from './pronounce.js';
import {saveForm} from './save.js';

const list = byId('suspects'), note = byId('audit-note'), onlyMine = byId('audit-top');
const pageSize = 50;
let started = false;

export function configure(info) {
  onlyMine.parentElement.hidden = info.layers.length < 2;
}

// The first audit keeps the server busy for a while, so it waits to be asked for.
export const show = () => started && load(false);

const load = latest(async (signal, refresh) => {
  fill(note, 'Studying the dictionary…');
  list.ariaBusy = true;
  try {
    const {suspects} = await call('GET', 'audit', {query: {limit: pageSize, top: onlyMine.checked, refresh}, signal});
    started = true;
    fill(byId('run-audit'), 'Run it again');
    fill(list, suspects.map(row));
    fill(note, suspects.length ? 'Keep marks a pronunciation as yours, so that it is not listed again.' : 'Nothing is left to look at.');
    list.querySelector('button')?.focus();
  } catch (error) {
    if (!signal.aborted) fill(note, error.message);
  } finally {
    list.ariaBusy = null;
  }
});

// marked shows phones, with a mark on the stretch in which they differ from the others.
function marked(phones, others) {
  let start = 0, end = 0;
  const shortest = Math.min(phones.length, others.length);
  while (start < shortest && phones[start] === others[start]) start++;
  while (end < shortest - start && phones.at(-1 - end) === others.at(-1 - end)) end++;
  return make('span.phones', {}, phones.flatMap((phone, i) => [i >= start && i < phones.length - end ? make('mark', {}, phone) : phone, ' ']));
}

function row(suspect) {
  const settle = async (phones, new_phones) => {
    await change(suspect.word, before => replace(before, suspect, phones, new_phones));
    const next = item.nextElementSibling ?? item.previousElementSibling;
    item.remove();
    if (next) next.querySelector('button').focus();
    else load(false);
  };
  const edit = () => {
    const field = make('input.phones', {value: suspect.phones.join(' '), ariaLabel: `Phones of ${suspect.word}`, required: true});
    const form = saveForm(newPhones => settle(phonesOf(field.value), newPhones), make('div.row', {}, field, make('button.primary', {}, 'Save')));
    form.onkeydown = event => {
      if (event.key !== 'Escape') return;
      form.remove();
      item.querySelector('button').focus();
    };
    item.querySelector('form')?.remove();
    readings.append(form);
    field.focus();
  };
  const readings = make('div.grow', {},
    make('div.reading', {}, make('small.label.quiet', {}, 'listed'), marked(suspect.phones, suspect.suggestion)),
    make('div.reading', {}, make('small.label.quiet', {}, 'suggested'), marked(suspect.suggestion, suspect.phones)));
  const item = make('li', {},
    button(make('bdi', {}, suspect.word), () => ask(suspect.word), '.word'),
    readings,
    make('div.actions.edits', {},
      button('Keep', () => attempt(() => settle(suspect.phones))),
      button('Use suggestion', () => attempt(() => settle(suspect.suggestion))),
      button('Edit', edit)));
  return item;
}

// replace puts phones in the suspect pronunciation's place, so that the word's others keep their order and tags.
async function replace(entry, suspect, phones, new_phones) {
  const isSuspect = p => same(p.phones, suspect.phones);
  if (!entry?.pronunciations.some(isSuspect)) throw new Error(`“${suspect.word}” has changed since the audit.`);
  const kept = same(phones, suspect.phones);
  await put(entry.word, entry.pronunciations.map(p => isSuspect(p) && !kept ? {...p, phones, syllables: undefined} : p), {new_phones});
  return kept ? `Kept “${entry.word}” as it is.` : `Saved “${entry.word}” as ${phones.join(' ')}.`;
}

byId('start-audit').onsubmit = event => {
  event.preventDefault();
  load(started);
};
onlyMine.onchange = show;
onArrows(list, 'ArrowUp', 'ArrowDown');
