// Reading a form as JSON, keeping what is typed in it, and showing what it would do.

const controls = (form) => all("[name]", form);
const isTicked = (control) => control.type === "radio" || control.type === "checkbox";
const draftKey = (form) => `form ${form.dataset.key}`;

// A control's name is the path to its value, such as ["tpv", "ash"].
function filled(form) {
  const whole = JSON.parse(form.dataset.send ?? form.dataset.edit ?? "{}");
  for (const control of controls(form)) {
    if (control.disabled || control.type === "file" || control.closest("[data-instead-of]:not([open])")) continue;
    const many = "many" in control.dataset;
    if (!many && (isTicked(control) ? !control.checked : control.value === "")) continue;
    const path = JSON.parse(control.name);
    const last = path.at(-1);
    const holder = path.slice(0, -1).reduce((at, step, n) => (at[step] ??= typeof path[n + 1] === "number" ? [] : {}), whole);
    if (many) holder[last] = [...(holder[last] ?? []), ...(control.checked ? [JSON.parse(control.value)] : [])];
    else if (control.type === "number") holder[last] = control.valueAsNumber;
    else holder[last] = isTicked(control) || control.matches("select") ? JSON.parse(control.value) : control.value;
  }
  return whole;
}

const slotOf = (control) => control.name + (isTicked(control) ? control.value : "");

function keepTyping(form) {
  if ("atOnce" in form.dataset) return;
  const typed = controls(form).map((each) => [slotOf(each), isTicked(each) ? each.checked : each.value]);
  const open = all("details[open]", form).map((each) => each.dataset.key);
  kept.set(draftKey(form), { typed, open });
}

const restored = new WeakSet();
function restoreTyping() {
  for (const form of all("form:not([data-at-once])")) {
    const draft = restored.has(form) ? null : kept.get(draftKey(form));
    restored.add(form);
    if (draft) {
      const typed = new Map(draft.typed);
      for (const each of controls(form).filter((control) => typed.has(slotOf(control)))) {
        each[isTicked(each) ? "checked" : "value"] = typed.get(slotOf(each));
      }
      for (const fold of all("details", form)) fold.open = draft.open.includes(fold.dataset.key);
      form.closest("details")?.setAttribute("open", "");
      followFolds(form);
    }
    preview(form);
  }
}

function followFolds(form) {
  for (const fold of all("[data-instead-of]", form)) {
    const replaced = controls(form).find((each) => each.name === fold.dataset.insteadOf);
    if (replaced) replaced.disabled = fold.open;
  }
}

const previews = new WeakMap();
async function preview(form) {
  if (!form.dataset.send || form.closest("details:not([open])")) return;
  const told = form.querySelector(".told");
  const turn = {};
  previews.set(form, turn);
  if (!controls(form).every((each) => each.disabled || each.validity.valid)) return write(told, "");
  const answer = await post("/api/preview", filled(form));
  if (previews.get(form) !== turn) return;
  if (!answer) return write(told, "");
  if (answer.problems) return write(told, "", [], messages(answer));
  const waits = answer.waits_for ? [`It counts once ${answer.waits_for} confirms it.`] : [];
  write(told, answer.summary, [...answer.details, ...waits], answer.warnings);
}
