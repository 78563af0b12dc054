// Importing a file that is chosen, or dropped anywhere on the page.
import {call, events} from './api.js';
import {alphabets, byId, counted, fill, make, offer} from './dom.js';

const form = byId('upload'), report = byId('report'), send = byId('send');
const mostListed = 20;
let file;

export function configure(info) {
  offer(byId('format'), [['', 'Recognise'], ...info.formats.map(name => [name, name])]);
  offer(byId('file-phones'), [['', 'Recognise'], ...Object.entries(alphabets)]);
}

// A file that was dropped on another view is ready to send.
export const show = () => file && !report.hasChildNodes() && send.focus();

// An import cannot be undone, so a file waits for the button.
function choose(chosen) {
  if (!chosen || form.ariaBusy) return;
  file = chosen;
  fill(byId('file-name'), file.name);
  fill(report);
  send.disabled = false;
  send.focus();
}

form.onsubmit = async event => {
  event.preventDefault();
  if (form.ariaBusy) return;
  const query = {
    name: file.name, format: byId('format').value, phones: byId('file-phones').value,
    encoding: byId('encoding').value.trim(), lang: byId('language').value.trim(),
    skip_bad: byId('skip-bad').checked, replace: byId('replace').checked,
  };
  form.ariaBusy = true;
  fill(report, make('p.panel', {}, `Importing ${file.name} and relearning…`, make('progress')));
  try {
    fill(report, summary(await call('POST', 'import', {query, body: file})));
    events.dispatchEvent(new Event('changed'));
  } catch (error) {
    fill(report, make('div.panel', {}, make('h2', {}, 'The import failed'), make('p.error', {}, error.message)));
  } finally {
    form.ariaBusy = null;
  }
};

function summary(s) {
  const listed = (title, items, describe) => items && [
    make('h3', {}, title),
    make('ul', {}, items.slice(0, mostListed).map(item => make('li', {}, describe(item))),
      items.length > mostListed && make('li', {}, `and ${items.length - mostListed} more`)),
  ];
  return make('div.panel', {},
    make('h2', {}, s.changed ? `Imported ${counted(s.words, 'word')}` : 'The store already had all of this'),
    make('p.quiet', {}, [s.format, alphabets[s.alphabet], counted(s.pronunciations, 'pronunciation'), counted(s.duplicates, 'duplicate')].filter(Boolean).join(' · ')),
    s.lowered && make('p', {}, 'All words were in capitals, and are now in lower case.'),
    listed('Skipped', s.skipped, bad => `Line ${bad.line}: ${bad.cause}`),
    listed('Taken for a title or a header', s.titles, String),
    listed('Left out for having no phones', s.without_phones, String),
    listed('Rare phones, perhaps typos', s.rare_phones, rare => `${rare.phone} (${rare.count}×), in “${rare.word}” on line ${rare.line}`));
}

const holdsFiles = event => event.dataTransfer.types.includes('Files');

byId('file').onchange = event => {
  choose(event.target.files[0]);
  // The same file may be chosen again once it has been corrected.
  event.target.value = '';
};
addEventListener('dragover', event => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.add('dragging');
});
addEventListener('dragleave', () => document.body.classList.remove('dragging'));
addEventListener('drop', event => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove('dragging');
  location.hash = 'import';
  const [first, ...others] = event.dataTransfer.files;
  choose(first);
  if (others.length > 0) fill(report, make('p.error', {}, `Files are imported one at a time. Only ${first.name} was taken.`));
});
