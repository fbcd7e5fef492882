import { core, distance, expect, test, turnTo } from "../support/bridge.js";

test("cutting the engines' power slows the pilot and tells them why, and heat follows their work", async ({ bridge, server }) => {
  const flight = await server.launch({ crew: 7 });
  await server.command(flight, "object.move", { object: "Endeavour", position: [0, 1e9, 0] });
  const [pilot, power] = [await bridge.card(flight, "pilot"), await bridge.card(flight, "power")];
  const speed = async () => distance((await server.object(flight, "Endeavour")).velocity);
  await pilot.getByRole("slider", { name: "Impulse" }).press("End");
  await expect.poll(speed).toBeCloseTo(1);

  const impulse = power.getByRole("slider", { name: "Impulse" });
  await impulse.press("PageDown");
  await expect.poll(speed).toBeCloseTo(0.5);
  await expect(pilot.locator(".pilot-banner")).toContainText("Impulse has 50% power: ask Engineering");

  await power.getByRole("button", { name: "Run" }).click();
  await expect.poll(speed).toBeCloseTo(1.3);
  await turnTo(power, "Coolant");
  await power.getByRole("slider", { name: "Impulse" }).press("Home");
  await expect(power.getByRole("button", { name: /Thermostat/ })).toContainText("Takes over in");
  await expect(power.getByRole("log")).toContainText("Impulse overheating", { timeout: 40_000 });

  await turnTo(power, "Power");
  await power.getByRole("switch", { name: /Reactor 1/ }).click();
  await expect(power.locator(".bus")).toContainText("Running on the battery");
  await expect(power.locator(".bus")).toContainText("Shortfall", { timeout: 30_000 });
});

test("the captain recolours the bridge and turns the viewscreen, and any station reads the director's objectives", async ({ bridge, server }) => {
  const flight = await server.launch({ crew: 6 });
  const [captain, pilot, director] = [await bridge.card(flight, "captain"), await bridge.card(flight, "pilot"), await bridge.dashboard(flight)];
  const accent = () => pilot.locator(".pilot").evaluate((card) => getComputedStyle(card).getPropertyValue("--accent"));
  const calm = await accent();
  await captain.getByRole("button", { name: "Red alert" }).click();
  await expect(pilot.locator(".station-bar")).toContainText("Red alert");
  expect(await accent()).not.toBe(calm);

  const title = "Find <b>the</b> relief ship";
  await core(director, "Objectives");
  await director.getByRole("textbox", { name: "New objective" }).fill(title);
  await director.reload();
  await director.getByRole("button", { name: "Add", exact: true }).click();
  await expect(captain.getByRole("list", { name: "Objectives" })).toHaveText(title);
  await pilot.getByRole("button", { name: "Objectives: 1 open" }).click();
  await expect(pilot.getByRole("dialog")).toContainText(title);
  await director.getByRole("button", { name: "Done" }).click();
  await expect(pilot.getByRole("dialog").getByRole("img", { name: "Done" })).toBeVisible();

  await Promise.all([pilot.close(), director.close()]);
  const screen = await bridge.card(flight, "viewscreen", { viewport: { width: 320, height: 180 } });
  await captain.getByRole("button", { name: "Aft", exact: true }).click();
  await expect(screen.getByRole("button", { name: "Aft", exact: true })).toHaveAttribute("aria-pressed", "true");
});
