// A form that stores phones, shows why they were refused, and lets the user insist on a new phone.
import {button, fill, make} from './dom.js';

export function saveForm(save, ...children) {
  const problem = make('p.error', {role: 'alert'});
  const form = make('form.edits', {}, ...children, problem);
  const submit = async newPhones => {
    if (form.ariaBusy) return;
    form.ariaBusy = true;
    try {
      await save(newPhones);
    } catch (error) {
      fill(problem, error.message, error.code === 'new_phone' && button('Save it anyway', () => submit(true)));
    } finally {
      form.ariaBusy = null;
    }
  };
  form.onsubmit = event => {
    event.preventDefault();
    submit(false);
  };
  form.addEventListener('input', () => fill(problem));
  return form;
}
