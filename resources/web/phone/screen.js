"use strict";
// Changing what is on screen without disturbing what is being typed, and remembering things on the phone.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// Some browsers refuse storage. What is kept then lasts as long as the page.
const kept = {
  spare: new Map(),
  name: (key) => `${document.body.dataset.owner} ${key}`,
  get(key) {
    try {
      return JSON.parse(this.spare.get(key) ?? localStorage.getItem(this.name(key)));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      if (value === null) localStorage.removeItem(this.name(key));
      else localStorage.setItem(this.name(key), JSON.stringify(value));
      this.spare.delete(key);
    } catch {
      this.spare.set(key, JSON.stringify(value));
    }
  },
};

// Makes `old` look like `fresh`, keeping every element that is still wanted, with its focus and its text.
function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-own")) return;
  const isOurs = (name) => name === "open" || name === "style" || (name === "disabled" && old.matches("input"));
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isOurs(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isOurs(name)) old.setAttribute(name, value);
  }
  const value = fresh.value;
  morphChildren(old, fresh);
  if (old.matches("[data-at-once] :is(select, [type=text])") && old !== document.activeElement) old.value = value;
}

function morphChildren(old, fresh) {
  const keyOf = (node) => `${node.nodeName} ${node.dataset?.key ?? node.id ?? ""} ${node.nodeName === "OPTION" ? node.value : ""}`;
  const isShown = (node) => node.nodeType === Node.ELEMENT_NODE || node.nodeValue.trim() || fresh.matches("figcaption, figcaption *");
  const spare = [...old.childNodes];
  const pairs = [...fresh.childNodes].filter(isShown).map((node) => {
    const at = spare.findIndex((each) => keyOf(each) === keyOf(node));
    return [at < 0 ? null : spare.splice(at, 1)[0], node];
  });
  spare.forEach((node) => node.remove());
  pairs.forEach(([match, node], place) => {
    if (match) morph(match, node);
    if (old.childNodes[place] !== (match ?? node)) old.insertBefore(match ?? node, old.childNodes[place] ?? null);
  });
}

// The server does not know the phone's zone. It writes a deadline in UTC, after an invisible mark.
const MARKED_TIME = /\u2063(\d{4}-\d\d-\d\d) (\d\d:\d\d) UTC/g;
const TIME_STYLE = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
function showLocalTimes(within) {
  const local = (_, day, time) => new Date(`${day}T${time}Z`).toLocaleString([], TIME_STYLE);
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) text.nodeValue = text.nodeValue.replace(MARKED_TIME, local);
}
showLocalTimes(document.body);

// After buttons have moved or changed, taps are ignored for a moment, so that none lands on the wrong one.
let settling;
function redraw(old, fresh) {
  const buttons = () => all("main [type=button]:not([data-edit]), main form > button")
    .map((each) => `${each.dataset.send ?? each.dataset.post} ${each.offsetTop}`).join();
  const before = buttons();
  showLocalTimes(fresh);
  morphChildren(old, fresh);
  if (before && buttons() !== before && !old.dataset.editor) {
    document.body.classList.add("settling");
    clearTimeout(settling);
    settling = setTimeout(() => document.body.classList.remove("settling"), 500);
  }
  applyStyles();
}

// The security policy allows no inline style, but a script may set one.
function applyStyles() {
  for (const each of all("[data-style]")) each.style.cssText = each.dataset.style;
}

// A mark after each Hebrew or Arabic name keeps it from turning the score after it round.
const inOrder = (words) => words.replace(/[\u0590-\u08ff](?:[\u0590-\u08ff\u200c'" -]*[\u0590-\u08ff])?/g, "$&\u200e");

function write(place, headline, lines = [], problems = []) {
  const element = (tag, words, className = "") => Object.assign(document.createElement(tag), { textContent: inOrder(words), className });
  place.replaceChildren(
    ...(headline ? [element("b", headline)] : []),
    ...lines.map((line) => element("p", line)),
    ...problems.map((line) => element("p", line, "problem")),
  );
}

let saying;
function say(headline, lines = [], bad = false) {
  const place = document.getElementById("said");
  place.className = bad ? "bad" : "";
  write(place, headline, lines);
  clearTimeout(saying);
  saying = setTimeout(() => write(place, ""), Math.min(3000 + 50 * place.textContent.length, 12000));
}
