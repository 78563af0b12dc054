// One word: its answer, its alternatives, a field to correct it in, and the reasons for each letter.
import {change, put} from './api.js';
import {button, fill, make, percent, phonesOf, same} from './dom.js';
import {saveForm} from './save.js';

export function wordCard({token, result, explained, onSaved}) {
  // In a sentence, context may have chosen another reading, or have read the token as a number or as letters.
  const answer = token.source && token.source !== 'none' ? token : result;
  const save = async (phones, new_phones) => {
    await change(result.word, async before => {
      // A put hides the lower layers' entry, so preferring one of its pronunciations takes the others along.
      const listed = before?.pronunciations.find(p => same(p.phones, phones));
      const list = listed ? [listed, ...before.pronunciations] : [{phones}];
      const stored = await put(result.word, list, {keep: true, new_phones});
      return `Saved “${stored.word}” as ${stored.pronunciations[0].phones.join(' ')}.`;
    });
    await onSaved();
  };
  const others = [result, ...result.alternatives ?? []].filter(other => other.phones.length && !same(other.phones, answer.phones));
  const correction = correctionForm(answer, answer === result || same(answer.phones, result.phones) ? explained : answer, save);
  return make('article.panel', {},
    make('div.headline', {},
      make('h2', {dir: 'auto'}, result.word),
      make(`span.badge.${answer.source}`, {}, answer.source),
      make('span.quiet', {}, provenance(answer, explained))),
    answer.phones.length > 0 && make('p.phones.answer', {}, answer.phones.join(' ')),
    correction.form,
    others.length > 0 && [make('h3', {}, 'Alternatives'), make('ul.alternatives', {}, others.map(other => alternative(other, correction.submit)))],
    explained.analysis?.letters.length > 0 && answer.source === explained.source && letters(explained.analysis, same(answer.phones, result.phones)));
}

function provenance(answer, explained) {
  if (answer.source === 'none') return answer.error ?? 'It has a letter or a digit that this lexicon cannot read.';
  if (answer.spoken) return `read as “${answer.spoken}”`;
  if (answer.confidence < 1) return `${percent(answer.confidence)} confident`;
  const origin = explained.entry?.pronunciations[0].origin;
  return origin === 'put' ? 'your own entry' : origin && `from ${origin}`;
}

// exact has the answer in the lexicon's own alphabet, where that is known, so accepting it loses nothing to conversion.
function correctionForm(answer, exact, save) {
  const field = make('input.phones', {id: 'correction', value: answer.phones.join(' '), required: true, ariaLabel: 'Phones', placeholder: 'Phones, or IPA'});
  const submit = make('button.primary');
  const unchanged = () => same(phonesOf(field.value), answer.phones);
  field.oninput = () => fill(submit, unchanged() && answer.source !== 'dictionary' && field.value ? 'Accept' : 'Save');
  field.oninput();
  const form = saveForm(newPhones => save(unchanged() ? exact.phones : phonesOf(field.value), newPhones), make('div.row', {}, field, submit));
  return {
    form,
    submit(phones) {
      field.value = phones.join(' ');
      form.requestSubmit();
    },
  };
}

function alternative(other, submit) {
  const use = button('Use', () => submit(other.phones), '.edits');
  use.ariaLabel = `Use ${other.phones.join(' ')}`;
  return make('li', {},
    make('span.phones', {}, other.phones.join(' ')),
    make('span.quiet', {}, other.source === 'dictionary' ? 'listed' : percent(other.confidence)),
    use);
}

function letters(analysis, isOfAnswer) {
  const rows = analysis.letters.map(letter => make('li', {title: treePath(letter.path)},
    // An accent is a letter of its own, and needs a base to stand on.
    make('span.letter', {}, /^\p{M}/u.test(letter.letter) ? `◌${letter.letter}` : letter.letter),
    make(letter.phones ? 'span.phones' : 'span.quiet', {}, letter.phones || 'silent'),
    make('span.precedents', {}, letter.words.slice(0, 3).map(precedent))));
  return make('div', {},
    make('h3', {}, isOfAnswer ? 'Letter by letter, with the dictionary words behind each' : `Letter by letter, as ${analysis.phones}`),
    make('ol.letters', {}, rows),
    analysis.words_left_out && make('p.quiet', {}, 'This file was written without the dictionary words behind each letter.'));
}

function precedent({word, phones, position}) {
  const points = [...word];
  return make('bdi', {title: phones}, points.slice(0, position).join(''), make('mark', {}, points[position]), points.slice(position + 1).join(''));
}

function treePath(path) {
  const last = path.at(-1);
  const steps = path.map(step => `${step.feature} = ${step.value}`).join(', ');
  return last?.instances ? `${steps}: ${last.phones || 'silent'} in ${last.agreeing} of ${last.instances}` : steps;
}
