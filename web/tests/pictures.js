// Draws the docs' pictures of the site, in the folder that is named: four phones, and the Code mode.

import { lesson } from "./solvers.js";
import { LESSON, openStage, PHONE } from "./stage.js";

const views = [
  LESSON,
  "#size=9x13&seed=5&loops=40&mode=race&step=40",
  "#level=3",
  "#grid=hex&size=9x9&seed=2&loops=30&mode=edit&solver=queue&theme=light",
];
const stage = await openStage();
const visitor = await stage.visitor({ ...PHONE, deviceScaleFactor: 2 });
for (const [nth, view] of views.entries()) {
  await visitor.open(view);
  await visitor.page.screenshot({ path: `${process.argv[2]}/phone-${nth}.png` });
}

const student = await stage.visitor({ viewport: { width: 1366, height: 720 } });
await student.open("#code");
await student.page.click(".cm-content");
await student.press("Control+a");
await student.paste(lesson("python").right.replace("marked[row][col] = True", "pass"));
await student.button("Run").click();
await student.hears("#narration", /goes wrong/);
await student.frames();
await student.page.screenshot({ path: `${process.argv[2]}/code.png` });
await stage.close();
