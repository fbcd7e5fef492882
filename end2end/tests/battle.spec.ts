import type { Page } from "@playwright/test";
import { core, expect, labels, test } from "../support/bridge.js";
import { launchAlone, spawn } from "../support/scenes.js";

test("a crew scans, locks and destroys a raider, and is sent nothing of a hidden one", async ({ bridge, server }) => {
  test.setTimeout(180_000);
  const flight = await launchAlone(server);
  await spawn(server, flight, "Bad Penny", "raiders marauder", [0, 0, 5.5]);
  await spawn(server, flight, "Lurker", "remnant wraith", [0, 0, 60]);
  const [sensors, targeting] = [await bridge.card(flight, "sensors"), await bridge.card(flight, "targeting")];
  let heard = "";
  for (const page of [sensors, targeting]) {
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (heard += payload.toString())));
    await page.reload();
  }
  const contacts = (page: Page) => page.getByRole("region", { name: "Contacts" }).getByRole("button");
  await expect(contacts(targeting)).toHaveText([/^Contact \w+5\.\d km$/]);
  await targeting.getByRole("button", { name: "Fire beams" }).click();
  await expect(targeting.locator(".notice")).toContainText("lock on to a target first");
  await targeting.getByRole("button", { name: "Load Seeker" }).first().click();

  await contacts(sensors).click();
  expect(heard).toContain("Contact ");
  expect(heard).not.toContain("Bad Penny");
  await sensors.getByRole("button", { name: /^Identify/ }).click();
  const dossier = sensors.getByRole("region", { name: "Dossier" });
  await expect(dossier).toContainText("Raider marauder");
  await sensors.getByRole("button", { name: /^Full scan/ }).click();
  await expect(dossier).toContainText("26 aboard");
  const frequency = await sensors.locator(".frequency b").innerText();

  await targeting.getByRole("button", { name: /Bad Penny/ }).click();
  await expect(targeting.locator(".frequencies .theirs")).toHaveText(frequency);
  await targeting.locator(".frequencies .theirs button").click();
  await targeting.getByRole("button", { name: "Fire beams" }).click();
  await expect(dossier).toContainText("Weakest shield: fore");
  await targeting.getByRole("button", { name: /Launch Seeker.*Ready/ }).click();
  await targeting.getByRole("switch", { name: "Auto-fire" }).click();
  await expect(targeting.getByRole("log")).toContainText("Bad Penny was destroyed", { timeout: 60_000 });
  expect(await server.find(flight, "Bad Penny")).toBeUndefined();
  await expect.poll(() => labels(targeting)).toContain("Marauder wreck");
  expect(heard).not.toContain("Lurker");
});

test("a crew that loses its ship is told why, and retries into its seats", async ({ bridge, server }) => {
  const flight = await launchAlone(server, { directed: false });
  const page = await bridge.card(flight, "targeting");
  await page.getByRole("switch", { name: "Shields" }).click();
  await expect(page.getByRole("button", { name: "Fore shield 0%" })).toBeVisible();
  await server.command(flight, "ship.damage", { ship: "Endeavour", amount: 0.97 });
  await spawn(server, flight, "Nemesis", "raiders marauder", [0, 0, 3], { kind: "patrol" });
  await expect(page.getByRole("heading", { name: "Endeavour is lost" })).toBeVisible();
  await expect(page.locator(".lost")).toContainText("The shields were down");
  await page.getByRole("button", { name: "Retry from before the fight" }).click();
  await expect(page.locator('[data-card="targeting"]').getByRole("meter", { name: "Hull" })).toContainText("100%");
});

test("the director boxes a group, sends it to attack, reads its reasons and makes peace", async ({ bridge, server }) => {
  const flight = await launchAlone(server);
  await server.command(flight, "flight.pause");
  await spawn(server, flight, "Left", "raiders frigate", [3, 0, 10]);
  await spawn(server, flight, "Right", "raiders frigate", [-3, 0, 10]);
  const page = await bridge.dashboard(flight, { viewport: { width: 1440, height: 900 } });
  await expect.poll(() => labels(page)).toContain("Right");
  const map = (await page.locator(".starmap canvas").boundingBox())!;
  // The map reaches 16 km from the crew to its nearer edge, with +X to the left and +Z up.
  const at = (x: number, z: number): [number, number] => [map.x + map.width / 2 - (x * map.height) / 32, map.y + map.height / 2 - (z * map.height) / 32];

  await page.getByRole("button", { name: "Select", exact: true }).click();
  await page.mouse.move(...at(6, 12));
  await page.mouse.down();
  await page.mouse.move(...at(-6, -2), { steps: 4 });
  await page.mouse.up();
  await expect(page.getByRole("heading", { name: "2 ships" })).toBeVisible();
  await page.mouse.click(...at(0, 0), { button: "right" });
  await page.getByRole("menuitem", { name: "Attack it" }).click();
  await page.mouse.click(...at(3, 10));
  await expect(page.locator(".details")).toContainText("Attacking Endeavour");
  await core(page, "Factions");
  await page.getByRole("slider", { name: "Crew's hull floor" }).fill("40");
  await expect(page.locator(".factions")).toContainText("40%");
  await server.command(flight, "flight.resume");
  await expect(page.locator(".reasons")).toContainText("Engaging Endeavour. Those are its orders");
  await expect(page.getByRole("table", { name: "Target scores" }).locator(".chosen")).toContainText("Endeavour");

  const standing = page.getByRole("table", { name: "Standings" }).getByRole("row", { name: /^Alliance .*100/ }).getByRole("button").nth(1);
  await standing.click();
  await page.getByRole("button", { name: "Friend", exact: true }).click();
  await expect(standing).toHaveText("100");
});
