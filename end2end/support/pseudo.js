// A made-up language, 40% longer than English, in which every word has an accent. Any word without one is untranslated.

const ACCENTED = { a: "á", e: "é", i: "í", o: "ó", u: "ú", A: "Á", E: "É", I: "Í", O: "Ó", U: "Ú" };
const PADDING = "ñäšö";

/** Words grow, as they do in German, and so give no new places to break a line. Each grows for its space too. */
function longerWord(word, place, text) {
  const length = word.length + Number(text[place + word.length] === " ");
  return word.replace(/[aeiou]/gi, (vowel) => ACCENTED[vowel]) + PADDING.repeat(length).slice(0, Math.ceil(0.4 * length));
}

function longerPattern(pattern) {
  return pattern.map((part) => {
    if (part.choice) return { choice: [part.choice[0], part.choice[1].map(([key, wording]) => [key, longerPattern(wording)])] };
    const outsideTags = /(?<=^|>)[^<]+/g;
    return part.text ? { text: part.text.replace(outsideTags, (text) => text.replace(/\p{L}+/gu, longerWord)) } : part;
  });
}

/** Has a browser take it for the English catalogues. */
export function speakPseudoLanguage(context) {
  return context.route(/\/catalogues\/(more\/)?en-\w+\.json$/, async (route) => {
    const english = await (await route.fetch()).json();
    await route.fulfill({ json: Object.fromEntries(Object.entries(english).map(([id, pattern]) => [id, longerPattern(pattern)])) });
  });
}

/** The words without an accent that a player could read or hear. Names, and text in a language of its own, are left out. */
export function untranslated(page) {
  return page.evaluate(() => {
    const isOwn = (element) => !element.closest("body [lang], [translate=no], .scene, noscript, #too-old, .languages label");
    const texts = [document.title];
    for (const element of [...document.body.querySelectorAll("*")].filter(isOwn)) {
      texts.push(...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
      texts.push(...["aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-empty"].map((name) => element.getAttribute(name) ?? ""));
    }
    // Dates come from Intl, which speaks English here.
    const months = Array.from({ length: 12 }, (_, month) => new Date(2000, month));
    const fromIntl = months.flatMap((date) => ["short", "long"].map((month) => date.toLocaleString("en", { month })));
    const weekdays = Array.from({ length: 7 }, (_, day) => new Date(2000, 0, day + 1).toLocaleString("en", { weekday: "short" }));
    const allowed = ["Puzzlebox", ...fromIntl, ...weekdays];
    // A sentence may quote a word of the word game, in capitals, or as it shows elsewhere in its own language.
    const quoted = [...document.querySelectorAll("body [lang]")].map((element) => element.textContent.toLowerCase());
    const isEnglish = (word) => /^[a-z]{2,}$/i.test(word) && !allowed.includes(word) && word !== word.toUpperCase() && !quoted.includes(word.toLowerCase());
    return [...new Set(texts.filter((text) => text.replace(/http:\S+/, "").match(/\p{L}+/gu)?.some(isEnglish)))];
  });
}
