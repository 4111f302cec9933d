// Every screen on a small phone, in a long made-up language and in each real one.
// With PUZZLEBOX_SCREENS set to a folder, a picture and the spoken text of each screen are saved there.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { misfits } from "../support/fitting.js";
import { speakPseudoLanguage, untranslated } from "../support/pseudo.js";
import { expect, test } from "../support/test.js";
import { TOURS as COACH } from "../support/tour-coach.js";
import { TOURS as HOST } from "../support/tour-host.js";
import { TOURS as TOGETHER } from "../support/tour-together.js";
import { TOURS } from "../support/tour.js";
import { Tourist } from "../support/tourist.js";

const TRANSLATIONS = readdirSync(new URL("../../frontend/locales", import.meta.url)).filter((tag) => tag !== "en");

test.use({ viewport: { width: 360, height: 640 }, expectedErrors: /Failed to load resource|unreachable/ });

async function save(page, name) {
  const path = join(process.env.PUZZLEBOX_SCREENS, name);
  const scrolls = (await page.locator("dialog[open], .game").count()) === 0;
  await page.screenshot({ path: `${path}.png`, fullPage: scrolls });
  writeFileSync(`${path}.txt`, await page.locator("body").ariaSnapshot());
}

for (const language of ["pseudo", ...TRANSLATIONS]) {
  test.describe(language, () => {
    test.use({ locale: language === "pseudo" ? "en" : language });

    for (const [part, tour] of Object.entries({ ...TOURS, ...TOGETHER, ...COACH, ...HOST })) {
      test(`${part}: no text is clipped, overflows or is left in English`, async ({ page, context, server }) => {
        if (language === "pseudo") await speakPseudoLanguage(context);
        const faults = [];
        const look = async (screen) => {
          if (process.env.PUZZLEBOX_SCREENS) await save(page, join(language, screen));
          const english = language === "pseudo" ? await untranslated(page) : [];
          // A made-up word may be wider than its column, and then has to break. A real one should not.
          const unfit = await misfits(page, { wordsMayBreak: language === "pseudo" });
          faults.push(...[...unfit, ...english.map((text) => `"${text}" is untranslated`)].map((fault) => `${screen}: ${fault}`));
        };
        await tour(new Tourist(page, look), server);
        expect(faults).toEqual([]);
      });
    }
  });
}
