import { brightness, distance, expect, labels, test } from "../support/bridge.js";
import type { Flight } from "../support/server.js";

test("a director starts a flight, and a pilot flies to a planet on every screen", async ({ bridge, server }) => {
  const director = await bridge.director();
  await expect(director).toHaveURL(/\/director$/);
  expect(await director.evaluate(() => isSecureContext)).toBe(false);
  await director.getByRole("button", { name: "Corvette" }).click();
  await director.getByLabel("Ship's name").fill("<b>Wren</b>");
  await director.getByRole("button", { name: "2", exact: true }).click();
  await director.getByRole("button", { name: "Launch and direct" }).click();
  await expect(director.locator('[data-core="starmap"]')).toBeVisible();
  const [flight] = await server.api<Flight[]>("/flights");
  await expect(director.locator(".join-code")).toHaveText(flight.join_code);

  const pilot = await bridge.open("/");
  await pilot.getByLabel("Join code").fill(` ${flight.join_code.toLowerCase()} `);
  await pilot.getByRole("button", { name: "Come aboard" }).click();
  await expect(pilot.getByRole("img", { name: "QR code" })).toHaveJSProperty("complete", true);
  await expect(pilot.locator(".seat-tile")).toHaveCount(2);
  await pilot.getByLabel("Your name").pressSequentially("Ada");
  await pilot.getByRole("button", { name: "Helm" }).click();
  await expect(pilot.locator('[data-card="pilot"]')).toBeVisible();
  await expect(pilot).toHaveURL(`/join/${flight.join_code}/pilot`);
  await expect(pilot.locator(".identity")).toHaveText("<b>Wren</b>Helm · Ada");
  await expect(director.getByRole("group", { name: "Helm" })).toContainText("Adalive");

  const heron = { name: "Heron", class: "frigate", faction: "alliance", near: "Haven", position: [0, 9000, 0], player: true };
  await server.command(flight, "ship.spawn", heron);
  const otherPilot = await bridge.card(flight, "pilot");
  await expect(otherPilot.locator(".identity")).toContainText("Heron");
  const heronBefore = await server.object(flight, "Heron");

  const viewscreen = await bridge.card(flight, "viewscreen", { viewport: { width: 640, height: 360 } });
  await viewscreen.getByRole("button", { name: "Aft" }).click();
  await expect.poll(() => labels(director)).toContain("Ironbridge Station");
  const emptySpace = await brightness(viewscreen);
  await viewscreen.getByRole("button", { name: "Forward" }).click();

  await pilot.getByRole("button", { name: "Goliath" }).click();
  await pilot.getByRole("slider", { name: "Warp" }).getByText("5").click();
  await expect(viewscreen.locator(".viewscreen-course")).toContainText(/( c|AU\/s)Goliath/);
  await expect(pilot.locator(".pilot-banner [role=status]")).toHaveText("<b>Wren</b> arrived at Goliath", { timeout: 60_000 });

  const [ship, planet] = [await server.object(flight, "<b>Wren</b>"), await server.object(flight, "Goliath")];
  expect(distance(ship.position, planet.position) / planet.radius).toBeLessThan(5);
  await expect(viewscreen.locator(".viewscreen-course")).toHaveText("0 m/sGoliath · 244,800 km");
  await expect.poll(() => brightness(viewscreen)).toBeGreaterThan(emptySpace + 50);
  await expect.poll(() => labels(director)).toEqual(expect.arrayContaining(["<b>Wren</b>", "Goliath"]));
  expect(await labels(director)).not.toContain("Ironbridge Station");

  expect(await server.object(flight, "Heron")).toEqual(heronBefore);
  await expect(otherPilot.locator(".speed")).toHaveText("0 m/sAt rest");
  await pilot.reload();
  await expect(pilot.locator(".identity")).toHaveText("<b>Wren</b>Helm · Ada");
});

test("a crew tab is refused the director's page and commands, and a taken seat", async ({ bridge, server }) => {
  bridge.expected = /401/;
  const flight = await server.launch();
  const crew = await bridge.card(flight, "pilot");
  const statuses = await crew.evaluate(async ({ id, join_code }) => {
    const post = async (path: string, credentials: string, body: object) =>
      (await fetch(path, { method: "POST", headers: { "x-live-credentials": credentials }, body: JSON.stringify(body) })).status;
    const pause = { command: "flight.pause" };
    return [
      await post(`/api/flights/${id}/commands`, "", pause),
      await post("/send/core/command", `crew ${sessionStorage.secret} ${join_code}`, { command: pause }),
      await post("/send/core/command", `director ${id}`, { command: pause }),
    ];
  }, flight);
  expect(statuses).toEqual([401, 401, 401]);
  expect((await server.summary(flight)).paused).toBe(false);

  const latecomer = await bridge.open(`/join/${flight.join_code}/pilot`);
  await expect(latecomer.locator(".notice")).toContainText("already at Helm");
  await expect(latecomer.getByRole("button", { name: "Helm" })).toBeDisabled();
  expect((await latecomer.goto(`/director/${flight.id}`))?.status()).toBe(401);
  await expect(latecomer.getByLabel("Director's key")).toBeVisible();
});
