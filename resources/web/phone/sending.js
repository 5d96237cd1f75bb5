// Talking to the server. What is to be sent waits on the phone until the server has answered it.

const messages = (answer) => answer.problems.map((each) => each.message);
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function showLink(trouble) {
  const waiting = (kept.get("outbox") ?? []).length;
  const rest = waiting ? "It is kept on this phone, and will be sent once." : "What you type is kept on this phone.";
  const words = trouble ? `${trouble} ${waiting ? "Not sent yet. " : ""}${rest}` : "";
  const place = document.getElementById("link");
  if (place.textContent !== words) place.textContent = words;
}

// The response, or null if it should be tried again later.
async function reach(url, options) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), 8000);
  try {
    const response = await fetch(url, { ...options, cache: "no-store", signal: stop.signal });
    const text = await response.text();
    const later = [429, 502, 503, 504].includes(response.status);
    showLink(later ? "The server cannot answer just now." : "");
    return later ? null : { status: response.status, tag: response.headers.get("ETag"), text };
  } catch {
    showLink("No connection.");
    return null;
  } finally {
    clearTimeout(timer);
  }
}

async function post(url, body, id) {
  const headers = { "Content-Type": "application/json", ...(id && { "Idempotency-Key": id }) };
  const response = await reach(url, { method: "POST", headers, body: JSON.stringify(body) });
  try {
    return response && JSON.parse(response.text);
  } catch {
    return { problems: [{ message: response.status === 413 ? "That is too large to send." : "The server did not take that." }] };
  }
}

// A second tap on something that still waits sends nothing more.
function send(url, body, form) {
  const outbox = kept.get("outbox") ?? [];
  const what = JSON.stringify([url, body]);
  if (!outbox.some((each) => each.what === what)) {
    kept.set("outbox", [...outbox, { id: newId(), what, form: form?.dataset.key, then: form?.dataset.then }]);
  }
  return emptyOutbox();
}

let emptying = false;
async function emptyOutbox() {
  if (emptying) return;
  emptying = true;
  try {
    for (let next; (next = kept.get("outbox")?.[0]); ) {
      const answer = await post(...JSON.parse(next.what), next.id);
      if (!answer) return;
      kept.set("outbox", (kept.get("outbox") ?? []).filter((each) => each.id !== next.id));
      await answered(next, answer);
    }
  } finally {
    emptying = false;
  }
}

async function answered(sent, answer) {
  const form = all("form").find((each) => each.dataset.key === sent.form);
  if (answer.problems) {
    say("Not recorded", messages(answer), true);
    if (form) write(form.querySelector(".told"), "", [], messages(answer));
  } else {
    const words = answer.status === "waiting" ? ["Sent to be confirmed", [answer.summary]] : [answer.summary, answer.details];
    if (sent.form) kept.set(`form ${sent.form}`, null);
    if (form && sent.then) {
      kept.set("said", words);
      return location.assign(sent.then);
    }
    say(...words);
    form?.reset();
    form?.closest("details")?.removeAttribute("open");
  }
  await refresh(true);
  for (const each of all(".busy")) each.classList.remove("busy");
}

let tag = null;
let asked = 0;
async function refresh(afresh = false) {
  if (!("live" in document.body.dataset)) return afresh && location.assign("/");
  const turn = ++asked;
  const response = await reach(location.href, { headers: tag && !afresh ? { "If-None-Match": tag } : {} });
  if (response?.status !== 200 || turn !== asked) return;
  tag = response.tag;
  const fresh = new DOMParser().parseFromString(response.text, "text/html");
  if (fresh.body.dataset.owner !== document.body.dataset.owner) return location.reload();
  redraw(document.getElementById("page"), fresh.getElementById("page"));
  restoreTyping();
  await edit({});
}

// A draft, such as a fleet, is kept on the phone. The server makes each edit, and says how it then stands.
let editing = false;
async function edit(change) {
  const place = document.querySelector("[data-editor]");
  if (!place) return;
  const name = place.dataset.editor;
  const edits = () => kept.get(`edits ${name}`) ?? [];
  if (change && (change.edit || !edits().length)) kept.set(`edits ${name}`, [...edits(), change]);
  if (editing) return;
  editing = true;
  try {
    while (edits().length) {
      const answer = await post(`/api/drafts/${name}`, { draft: kept.get(`draft ${name}`), edit: edits()[0] });
      if (!answer) return;
      kept.set(`edits ${name}`, edits().slice(1));
      if (answer.problems) {
        say("That did not work", messages(answer), true);
        continue;
      }
      kept.set(`draft ${name}`, answer.draft);
      if (answer.summary) say(answer.summary);
      redraw(place, new DOMParser().parseFromString(answer.html, "text/html").body);
      restoreTyping();
    }
  } finally {
    editing = false;
  }
}
