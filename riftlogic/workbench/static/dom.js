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
export const button = (label, onclick, className = "") => el("button", { type: "button", onclick, className }, label);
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
