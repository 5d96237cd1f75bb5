// What taps and typing do, and looking for changes.

const POLL_MS = 2000;
const LARGEST_FILE = 1400000; // it grows by a third on its way, and the server takes 2 MB

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[type=button]");
  if (!button || button.matches(".busy")) return;
  if (button.dataset.edit) return edit(JSON.parse(button.dataset.edit));
  button.classList.add("busy");
  send(button.dataset.post ?? "/api/actions", JSON.parse(button.dataset.send ?? "{}"));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const button = form.querySelector("button");
  if (!button) return document.activeElement.blur();
  if (form.dataset.edit) return edit(filled(form));
  if (button.matches(".busy")) return;
  button.classList.add("busy");
  send(form.dataset.post ?? "/api/actions", filled(form), form);
});

let typing;
document.addEventListener("input", ({ target: { form } }) => {
  if (!form) return;
  keepTyping(form);
  clearTimeout(typing);
  typing = setTimeout(() => preview(form), 150);
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-at-once] *")) return;
  if (target.type !== "file") return edit(filled(target.form));
  const [file] = target.files;
  if (!file) return;
  if (file.size > LARGEST_FILE) return say("That file is too large to be a fleet.", [], true);
  const reader = new FileReader();
  reader.onload = () => {
    edit({ ...filled(target.form), name: file.name, content: reader.result.split(",")[1] ?? "" });
    target.value = "";
  };
  reader.readAsDataURL(file);
});

// "toggle" does not bubble, so it is caught on its way down.
document.addEventListener("toggle", ({ target }) => {
  const form = target.closest("form") ?? target.querySelector("form");
  if (!form) return;
  followFolds(form);
  if (target.dataset.insteadOf) keepTyping(form);
  preview(form);
}, true);

async function poll() {
  if (document.hidden) return;
  await emptyOutbox();
  await edit();
  await refresh();
}

async function keepPolling() {
  try {
    await poll();
  } finally {
    setTimeout(keepPolling, POLL_MS);
  }
}

document.addEventListener("visibilitychange", poll);
addEventListener("online", poll);
applyStyles();
restoreTyping();
if (kept.get("said")) say(...kept.get("said"));
kept.set("said", null);
keepPolling();
