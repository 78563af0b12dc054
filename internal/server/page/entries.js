// Searching, editing and deleting entries.
import {call, change, put, remove} from './api.js';
import {attempt, button, byId, fill, latest, make, onArrows, phonesOf, same} from './dom.js';
import {ask} from './pronounce.js';
import {saveForm} from './save.js';

const list = byId('entry-list'), prefix = byId('prefix'), onlyMine = byId('entries-top');
const pageSize = 50;

export function configure(info) {
  onlyMine.parentElement.hidden = info.layers.length < 2;
}

// editorsOpened lets a slow search see that its result would wipe a form that was opened meanwhile.
let editorsOpened = 0;

export const show = latest(async (signal, after) => {
  const editorsBefore = editorsOpened;
  const page = await call('GET', 'entries', {query: {prefix: prefix.value.trim(), top: onlyMine.checked, limit: pageSize, after}, signal});
  if (!after && editorsOpened !== editorsBefore) return;
  const rows = page.entries.map(row);
  if (after) {
    list.append(...rows);
    rows[0]?.querySelector('button').focus();
  } else {
    fill(list, rows);
  }
  fill(byId('entries-note'), list.children.length === 0 && 'There are no such entries.');
  Object.assign(byId('more'), {hidden: !page.next, onclick: () => show(page.next)});
});

const reading = p => p.phones.join(' ') || (p.alias ? `read as “${p.alias}”` : 'spelled out');

function row(entry) {
  const item = make('li', {},
    button(make('bdi', {}, entry.word), () => ask(entry.word), '.word'),
    make('div.grow', {}, entry.pronunciations.map(p => make('div.reading', {},
      make('span.phones', {}, reading(p)),
      p.tag && make('span.badge', {}, p.tag),
      p.origin && make('small.quiet', {}, p.origin === 'put' ? 'yours' : p.origin)))),
    make('div.actions.edits', {},
      Object.assign(button('Edit', () => edit(entry, item)), {ariaLabel: `Edit ${entry.word}`}),
      Object.assign(button('Delete', () => attempt(() => drop(entry, item)), '.danger'), {ariaLabel: `Delete ${entry.word}`})));
  return item;
}

async function drop(entry, item) {
  await change(entry.word, async () => {
    await remove(entry.word);
    return `Deleted “${entry.word}”.`;
  });
  ((item.nextElementSibling ?? item.previousElementSibling)?.querySelector('button') ?? prefix).focus();
  item.remove();
}

// line edits one pronunciation, and keeps what its dictionary said besides the phones.
function line(original = {phones: []}) {
  const indirect = original.alias || original.spelled;
  const phones = make('input.phones', {value: original.phones.join(' '), ariaLabel: 'Phones', placeholder: indirect ? reading(original) : 'Phones, or IPA'});
  const tag = make('input.tag', {value: original.tag ?? '', ariaLabel: 'Tag', placeholder: 'Tag'});
  const element = make('div.row', {}, phones, tag, button('Remove', () => {
    const form = element.closest('form');
    element.remove();
    form.querySelector('input, button').focus();
  }));
  element.pronunciation = () => {
    const typed = phonesOf(phones.value);
    const changes = same(typed, original.phones) ? {} : {phones: typed, syllables: undefined, alias: undefined, spelled: undefined};
    const result = {...original, ...changes, tag: tag.value.trim()};
    return typed.length > 0 || result.alias || result.spelled ? result : null;
  };
  return element;
}

// edit swaps a row for a form. Without a row, the form is for a new entry.
function edit(entry, item) {
  editorsOpened++;
  const word = make('input', {value: entry.word, ariaLabel: 'Word', placeholder: 'Word or phrase', required: true});
  const lines = make('div', {}, entry.pronunciations.map(p => line(p)));
  const close = replacement => {
    editor.replaceWith(replacement ?? '');
    (replacement?.querySelector('.actions button') ?? prefix).focus();
  };
  const save = async new_phones => {
    const spelling = word.value.trim();
    let stored;
    await change(spelling, async before => {
      const typed = [...lines.children].map(each => each.pronunciation()).filter(Boolean);
      // A new entry may turn out to be a listed word, whose pronunciations the user has not seen.
      const unseen = !item && typed.length > 0 && before?.word === spelling ? before.pronunciations : [];
      stored = await put(spelling, [...typed, ...unseen], {new_phones});
      return `Saved “${stored.word}”.`;
    });
    close(row(stored));
  };
  const addLine = () => lines.appendChild(line()).querySelector('input').focus();
  const editor = make('li.editor', {}, saveForm(save,
    item ? make('h2', {dir: 'auto'}, entry.word) : make('div.row', {}, word),
    lines,
    make('div.row', {}, make('button.primary', {}, 'Save'), button('Cancel', () => close(item)), button('Add a pronunciation', addLine))));
  editor.addEventListener('keydown', event => event.key === 'Escape' && close(item));
  if (item) item.replaceWith(editor);
  else list.prepend(editor);
  fill(byId('entries-note'));
  editor.querySelector('input').focus();
}

prefix.oninput = onlyMine.onchange = () => show();
byId('find').onsubmit = event => {
  event.preventDefault();
  list.querySelector('button')?.focus();
};
byId('add').onclick = () => edit({word: prefix.value.trim(), pronunciations: [{phones: []}]});
onArrows(list, 'ArrowUp', 'ArrowDown');
