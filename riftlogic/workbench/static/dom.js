// Building elements. Text only ever goes in as a text node, so it cannot act as markup.

export const $ = (selector) => document.querySelector(selector);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...present(children));
  return node;
}

export const div = (className, ...children) => el("div", { className }, children);
export const quiet = (...children) => el("span", { className: "quiet" }, children);

// The second click of a double click is passed over, since the button under it may be another by then.
export const button = (label, act, className = "") =>
  el("button", { type: "button", className, onclick: (event) => event.detail > 1 || act(event) }, label);

export const field = (label, control, className = "") => el("label", { className: `field ${className}` }, label, control);

export const select = (values, chosen, onchange) =>
  el("select", { onchange: (event) => onchange(event.target.value) },
    values.map((each) => [each].flat()).map(([value, label = value]) => el("option", { value, selected: value === chosen }, label)));

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const fill = (node, ...children) => node.replaceChildren(...present(children));
export const notice = (tone, title, ...children) => div(`notice ${tone}`, el("strong", {}, title), children);

export const reasons = (given) =>
  el("dl", { className: "reasons" }, given.map((reason) => [
    el("dt", {}, reason.rule),
    el("dd", {}, reason.text, " ", quiet(reason.name), (reason.facts ?? []).map((fact) => div("fact", fact))),
  ]));

export const quoted = (text) => `"${text.replace(/\\/g, "\\\\").replace(/["“”„‟«»＂]/g, '\\"')}"`;

export function marked({ source, column, length }) {
  const letters = [...source];
  const part = (from, to) => letters.slice(from, to).join("");
  return el("code", {}, part(0, column - 1).trimStart(), el("mark", {}, part(column - 1, column - 1 + length)), part(column - 1 + length));
}

// The reasons for a claim, as `riftlogic why` gives them.
export const explanations = (given) => given.map(({ holds, headline, reasons: because, when }) => [
  el("p", {}, when && `After ${when}: `, holds !== null && el("strong", {}, holds ? "Yes. " : "No. "), headline),
  reasons(because.map(({ rule, text, sentence, lines, since }) => ({
    rule,
    text: text || sentence,
    name: lines.length > 0 && `${since ? "since " : ""}line ${lines.join(", ")}`,
    facts: text && sentence ? [sentence] : [],
  }))),
]);
