// Seeded random use of the page: no fault, and it still answers. SEEDS=N runs more.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { seeded } from "./recordings.js";
import { PAGE, User, launch, newProfile } from "./support.js";

const browser = await launch();
after(() => browser.close());

const [WIDTH, HEIGHT, EVENTS] = [1024, 640, 80];
const KEYS = ["Tab", "Tab", "Enter", "Escape", "ArrowRight", "ArrowLeft", "ArrowDown", "PageDown", "Backspace", "Control+z", "Control+e", ..."1234 nvt^(2$"];
const ARTWORK = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 80 40'><rect width='80' height='40' fill='#f80'/></svg>";

const STARTS = {
  "the editor": { fragment: "" },
  "a lesson being read": { fragment: "#lesson=levers&read" },
  "a talk": { fragment: "#lesson=shaping&slide=5&present" },
  "a spec sheet": { fragment: "#curve=ease&curve=wobbly&spec" },
  "a performance": { fragment: "#curve=ease&scene=edit", begin: (user) => user.click("perform") },
  "an artwork": {
    fragment: "#curve=ease&scene=edit",
    begin: (user) => user.page.evaluate((svg) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([svg], "a.svg"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, ARTWORK),
  },
};

for (const [place, [name, { fragment, begin }]] of Object.entries(STARTS).entries()) {
  for (let seed = 0; seed < Number(process.env.SEEDS ?? 1); seed++) {
    test(`random use of ${name}, seed ${seed}`, async (t) => {
      const random = seeded(100 * seed + place + 1), point = () => [random.between(0, WIDTH), random.between(0, HEIGHT)];
      const profile = await newProfile(t, browser, { viewport: { width: WIDTH, height: HEIGHT } });
      await profile.addInitScript(() => (window.print = () => {}));
      const user = await User.open(profile, PAGE + fragment);
      await begin?.(user);
      const acts = [() => user.page.mouse.click(...point()), () => user.drag(point(), point()), () => user.press(random.pick(KEYS)),
        () => user.press(random.pick(KEYS)), () => user.page.mouse.wheel(0, random.between(-300, 300))];
      for (let event = 0; event < EVENTS; event++) await random.pick(acts)();
      await user.settle();
      assert.equal(await user.page.locator("#message").textContent(), "");
    });
  }
}
