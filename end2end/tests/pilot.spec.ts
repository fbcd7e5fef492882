import { SIZES, centre, distance, expect, labels, test } from "../support/bridge.js";

test("two fingers work the throttle and the stick at once", async ({ bridge, server }) => {
  const flight = await server.launch();
  const page = await bridge.card(flight, "pilot", { hasTouch: true });
  const ship = () => server.object(flight, "Endeavour");
  const touch = await page.context().newCDPSession(page);
  const [throttle, stick] = [await centre(page.getByText("Idle")), await centre(page.getByLabel("Steer"))];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [throttle, stick] });
  const pushed = [await centre(page.getByText("Full", { exact: true })), { x: stick.x + 90, y: stick.y }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: pushed });
  await expect.poll(async () => (await ship()).facing[0]).toBeLessThan(-0.5);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page.locator(".speed")).toHaveText("1.0 km/sUnder way");
  await expect(page.getByRole("slider", { name: "Impulse" })).toHaveAttribute("aria-valuetext", "100%");

  await page.getByRole("button", { name: "Full stop" }).tap();
  await expect(page.locator(".speed")).toHaveText("0 m/sAt rest");
  await expect(page.getByRole("slider", { name: "Impulse" })).toHaveAttribute("aria-valuetext", "0%");
});

test("the keyboard and the mouse reach all six axes, and the scope answers", async ({ bridge, server }) => {
  const flight = await server.launch();
  const page = await bridge.card(flight, "pilot");
  const ship = () => server.object(flight, "Endeavour");
  for (const [key, axis, sign] of [["d", 0, -1], ["r", 1, 1], ["g", 2, -1]] as const) {
    await page.keyboard.down(key);
    await expect.poll(async () => (await ship()).velocity[axis] * sign).toBeGreaterThan(0.1);
    await page.keyboard.up(key);
    await expect.poll(async () => distance((await ship()).velocity)).toBe(0);
  }
  await page.keyboard.down("ArrowUp");
  await expect.poll(async () => (await ship()).facing[1], { intervals: [50] }).toBeGreaterThan(0.2);
  await page.keyboard.up("ArrowUp");
  await page.getByRole("switch", { name: "Dampeners" }).click();
  await page.keyboard.press("w");
  await expect(page.locator(".speed")).toContainText("Drifting");
  await page.keyboard.press("x");
  await expect(page.locator(".speed")).toContainText("At rest");
  await expect(page.getByRole("switch", { name: "Dampeners" })).toBeChecked();

  await server.command(flight, "ship.spawn", { name: "Mark", class: "fighter", faction: "alliance", near: "Endeavour", position: [-30, 0, 0] });
  await expect(page.getByRole("button", { name: "Mark" })).toBeVisible();
  expect(await labels(page)).not.toContain("Mark");
  await page.getByRole("button", { name: "Zoom out" }).click();
  await expect.poll(() => labels(page)).toContain("Mark");
  const scope = page.getByRole("img", { name: "Scope" });
  // The label sits just outside its mark.
  await expect(async () => {
    const { x, y } = await page.evaluate(() => window.canvasText.Mark);
    await scope.click({ position: { x: x - 28, y } });
    await expect(page.getByText("Facing Mark")).toBeVisible({ timeout: 2000 });
  }).toPass();

  await page.getByRole("button", { name: "Ironbridge Station" }).click();
  await server.command(flight, "body.spawn", { name: "Rock", near: "Endeavour", position: [0, 0, -4], radius: 1 });
  await page.getByRole("button", { name: "Rock" }).click();
  await page.keyboard.press("5");
  await expect(page.locator(".notice")).toContainText("already at Rock");
});

test("every control is large enough and within reach at all three sizes", async ({ bridge, server }) => {
  const flight = await server.launch({ directed: false });
  const page = await bridge.card(flight, "pilot", { hasTouch: true });
  await server.command(flight, "helm.face", { target: "Ironbridge Station" });
  await server.command(flight, "dock.request", { station: "Ironbridge Station" });
  await server.command(flight, "course.set", { target: "Goliath" });
  for (const [card, size] of ["Pilot", "Navigation"].flatMap((card) => Object.values(SIZES).map((size) => [card, size] as const))) {
    await page.setViewportSize(size);
    await page.getByRole("navigation").getByRole("button", { name: card }).tap();
    await expect(page.locator(`[data-card="${card.toLowerCase()}"]`)).toContainText("Goliath");
    const faults = await page.evaluate(() => {
      const controls = [...document.querySelectorAll("button:not(.course-list *), [role=slider], .stick")];
      const scrolls = document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth;
      const isFaulty = (control: Element) => {
        const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
        const covered = !control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
        return covered || Math.min(width, height) < 44 || Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0;
      };
      return [...controls.filter(isFaulty).map((control) => control.outerHTML.slice(0, 120)), ...(scrolls ? ["the page scrolls"] : [])];
    });
    expect(faults, `${card} at ${size.width} by ${size.height}`).toEqual([]);
  }
});
