// Draws the docs' picture of a phone, as four files in the folder that is named.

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
await stage.close();
