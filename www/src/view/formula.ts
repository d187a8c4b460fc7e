// MathML from the few pieces of TeX that the lessons use: \frac, \sqrt, \text, ^ and _.

import { t } from "../language/language.js";

const MATHML = "http://www.w3.org/1998/Math/MathML";
const TOKEN = /\\text\{[^}]*\}|\\[a-z]+|\d+(?:[.,]\d+)?(?:e[+−-]?\d+)?|(?:sinh|cosh|atan2|sin|cos|tan|ln)|\S/g;

function element(name: string, ...children: (Node | string)[]): Element {
  const made = document.createElementNS(MATHML, name);
  made.append(...children);
  return made;
}

export function formula(tex: string, display: "block" | "inline" = "block"): Element {
  const tokens: string[] = tex.match(TOKEN) ?? [];
  let afterOperand = false;

  function atom(): Element {
    const token = tokens.shift() ?? "";
    const isSign = token === "−" && !afterOperand;
    afterOperand = /^[\d\p{L})′]|^\\text/u.test(token);
    if (token === "{") return row();
    if (token === "\\frac") return element("mfrac", atom(), atom());
    if (token === "\\sqrt") return element("msqrt", atom());
    if (token === "\\quad") return element("mtext", "\u2003\u2003");
    if (token.startsWith("\\text")) return element("mtext", token.slice(6, -1).replaceAll(" ", "\u00a0"));
    if (/^\d/.test(token)) return element("mn", token);
    if (/^\p{L}/u.test(token)) {
      // Spanish writes sen.
      const word = token === "sin" ? t("sin") : token;
      const name = element("mi", word.length > 1 ? `\u2009${word}${tokens[0] === "(" ? "" : "\u2009"}` : token);
      if (token === "Δ") name.setAttribute("mathvariant", "normal");
      return name;
    }
    const operator = element("mo", token);
    if (isSign || "|′".includes(token)) for (const side of ["lspace", "rspace"]) operator.setAttribute(side, "0");
    if ("()|".includes(token)) operator.setAttribute("stretchy", "false");
    return operator;
  }

  function row(): Element {
    const items: Element[] = [];
    while (tokens.length > 0 && tokens[0] !== "}") {
      const script = { "^": "msup", _: "msub" }[tokens[0] ?? ""];
      if (script) tokens.shift();
      items.push(script ? element(script, items.pop() ?? "", atom()) : atom());
    }
    tokens.shift();
    afterOperand = true;
    return element("mrow", ...items);
  }

  const math = element("math", row());
  math.setAttribute("display", display);
  return math;
}
