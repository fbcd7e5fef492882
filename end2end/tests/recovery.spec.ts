import { expect, labels, test } from "../support/bridge.js";
import { Wifi } from "../support/wifi.js";

/** A refused or abandoned connection is logged by the browser itself. */
const CONNECTION = /net::ERR_|WebSocket/;

test("open tabs return to their seats after the server is killed", async ({ bridge, server }) => {
  bridge.expected = CONNECTION;
  const flight = await server.launch();
  const [director, pilot] = [await bridge.dashboard(flight), await bridge.card(flight, "pilot")];
  await pilot.keyboard.press("w");
  await expect(pilot.locator(".speed")).toContainText("250 m/s");
  await pilot.evaluate(() => (document.body.dataset.neverReloaded = "true"));
  const seen = (await server.summary(flight)).time;
  await expect.poll(async () => (await server.summary(flight)).time).toBeGreaterThan(seen + 1);

  for (const signal of ["SIGKILL", "SIGTERM"] as const) {
    await server.stop(signal);
    for (const page of [director, pilot]) await expect(page.getByText("Link lost")).toBeVisible();
    await server.start();
    for (const page of [director, pilot]) {
      await expect(page.getByText("Link lost")).toBeHidden();
      await expect(page.getByText("Paused", { exact: true })).toBeVisible();
    }
    await expect(director.getByRole("group", { name: "Helm" })).toContainText("live");
    await expect(pilot.getByRole("slider", { name: "Impulse" })).toHaveAttribute("aria-valuetext", "25%");
    await director.getByRole("button", { name: "Resume" }).first().click();
    await expect(pilot.getByText("Paused")).toBeHidden();
  }
  await pilot.keyboard.press("x");
  await expect(pilot.locator(".speed")).toContainText("At rest");
  await expect(pilot.locator("body")).toHaveAttribute("data-never-reloaded", "true");
});

test("at 256 kbit/s and 300 ms, through a 30 s stall, the seat is kept and skips to the present", async ({ bridge, server }) => {
  bridge.expected = CONNECTION;
  const [flight, wifi] = [await server.launch(), new Wifi(server.port)];
  try {
    const port = await wifi.listen();
    wifi.weak = true;
    const pilot = await bridge.open(`/join/${flight.join_code}/pilot`, { port });
    await expect(pilot.locator('[data-card="pilot"]')).toBeVisible({ timeout: 90_000 });
    const facing = async () => (await server.object(flight, "Endeavour")).facing;
    await pilot.keyboard.down("ArrowRight");
    await expect.poll(async () => (await facing())[0]).toBeLessThan(-0.1);

    wifi.stalled = true;
    const stall = pilot.waitForTimeout(30_000);
    await pilot.keyboard.press("w");
    await expect(pilot.getByText("Link lost")).toBeVisible();
    const released = await facing();
    await pilot.keyboard.press("5");
    await server.command(flight, "ship.spawn", { name: "Kestrel", class: "frigate", faction: "alliance", near: "Endeavour", position: [12, 0, 0] });
    await stall;
    await pilot.keyboard.up("ArrowRight");
    wifi.stalled = false;

    await expect(pilot.getByText("Link lost")).toBeHidden();
    await expect.poll(() => labels(pilot)).toContain("Kestrel");
    await expect(pilot.locator(".identity")).toContainText("Helm");
    await pilot.waitForTimeout(3000);
    // Neither the stick, the throttle nor the warp of the stall was replayed.
    const ship = await server.object(flight, "Endeavour");
    expect(ship.velocity.map(Math.abs)).toEqual([0, 0, 0]);
    ship.facing.forEach((value, axis) => expect(value).toBeCloseTo(released[axis], 2));
    await pilot.keyboard.press("w");
    await expect(pilot.locator(".speed")).toContainText("250 m/s");
  } finally {
    wifi.close();
  }
});

test("a tab from another build reloads into its seat", async ({ bridge, server }) => {
  bridge.expected = CONNECTION;
  const pilot = await bridge.card(await server.launch(), "pilot");
  const seat = await pilot.locator(".identity").textContent();
  await server.stop("SIGTERM");
  await expect(pilot.getByText("Link lost")).toBeVisible();
  await pilot.route("**/live/build", async (route) => {
    await server.start();
    await route.fulfill({ body: "another build" });
  }, { times: 1 });
  await pilot.waitForEvent("load");
  await expect(pilot.locator('[data-card="pilot"]')).toBeVisible();
  await expect(pilot.locator(".identity")).toHaveText(seat ?? "");
});

test("one failing core shows an error in its own frame", async ({ bridge, server }) => {
  bridge.expected = /The canvas broke/;
  const prepare = () => {
    if (sessionStorage.mended) return;
    CanvasRenderingContext2D.prototype.lineTo = () => {
      throw new Error("The canvas broke");
    };
  };
  const flight = await server.launch();
  const page = await bridge.director(`/${flight.id}`, { prepare });
  await expect(page.locator(".core-starmap")).toContainText(/Starmap is not working.*The canvas broke/);
  await page.locator('[data-core="flight"]').getByRole("button", { name: "Pause" }).click();
  await expect.poll(async () => (await server.summary(flight)).paused).toBe(true);
  await page.evaluate(() => (sessionStorage.mended = true));
  await page.getByRole("button", { name: "Try again" }).click();
  await expect.poll(() => labels(page).catch(() => [])).toContain("Endeavour");
});
