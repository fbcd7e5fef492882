import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { centre, distance, expect, labels, test } from "../support/bridge.js";

test("the Starmap spawns, selects, moves, pans, zooms and removes", async ({ bridge, server }) => {
  const flight = await server.launch();
  const page = await bridge.director(`/${flight.id}/starmap`);
  await expect(page.locator("[data-core]")).toHaveAttribute("data-core", "starmap");
  const middle = await centre(page.getByRole("img", { name: "Map" }));
  const drag = async (from: [number, number], to: [number, number]) => {
    await page.mouse.move(middle.x + from[0], middle.y + from[1]);
    await page.mouse.down();
    await page.mouse.move(middle.x + to[0], middle.y + to[1], { steps: 4 });
    await page.mouse.up();
  };
  await page.getByRole("button", { name: "Add ship" }).click();
  await page.getByRole("button", { name: "Raider" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Kestrel");
  await page.mouse.click(middle.x + 300, middle.y + 200);
  await expect(page.locator(".details")).toContainText(/Kestrel.*Raider corvette/s);
  await page.keyboard.press("Escape");
  await expect.poll(() => labels(page)).toContain("Kestrel");

  const [crew, placed] = [await server.object(flight, "Endeavour"), await server.object(flight, "Kestrel")];
  await drag([300, 200], [150, 100]);
  const range = async () => distance((await server.object(flight, "Kestrel")).position, crew.position);
  await expect.poll(range).toBeCloseTo(distance(placed.position, crew.position) / 2, 1);

  await drag([-400, -150], [400, -150]);
  await expect.poll(() => labels(page)).not.toContain("Endeavour");
  await page.getByRole("button", { name: "System" }).click();
  await expect.poll(() => labels(page)).toEqual(expect.arrayContaining(["Sapphire", "Farthing"]));
  await page.getByLabel("Find").fill("kest");
  await page.getByRole("button", { name: "Kestrel" }).click();
  await expect.poll(() => labels(page)).toContain("Ironbridge Station");
  await page.getByRole("button", { name: "Remove" }).click();
  await expect.poll(() => server.find(flight, "Kestrel")).toBeUndefined();
  await expect.poll(() => labels(page)).not.toContain("Kestrel");
});

test("the Starmap gives orders by right-click, and shows the galaxy", async ({ bridge, server }) => {
  const flight = await server.launch();
  const page = await bridge.director(`/${flight.id}/starmap`);
  await expect.poll(() => labels(page)).toContain("Stalwart");
  const [middle, start] = [await centre(page.getByRole("img", { name: "Map" })), await server.object(flight, "Endeavour")];
  await page.mouse.click(middle.x, middle.y);
  await expect(page.locator(".details")).toContainText("Alliance frigate");
  await page.mouse.click(middle.x + 300, middle.y + 200, { button: "right" });
  await page.getByRole("menuitem", { name: "Go here" }).click();
  await expect(page.locator(".details")).toContainText("Flying to a waypoint");
  await expect(page.locator(".details")).toContainText("OrderNone");
  expect(distance((await server.object(flight, "Endeavour")).position, start.position)).toBeGreaterThan(12);

  await page.getByRole("button", { name: "Galaxy" }).click();
  await expect.poll(() => labels(page)).toEqual(expect.arrayContaining(["Maw", "Land's End"]));
  await page.getByLabel("Find").fill("gallows");
  await page.getByRole("button", { name: "The Gallows" }).click();
  await expect(page.locator(".details")).toContainText("Raider hideout");
  await expect.poll(() => labels(page)).toContain("The Gallows");
});

test("Stations reassigns and removes, and the screen follows", async ({ bridge, server }) => {
  const flight = await server.launch();
  const [director, crew] = [await bridge.dashboard(flight), await bridge.open(`/join/${flight.join_code}`)];
  const helm = director.getByRole("group", { name: "Helm" });
  await director.getByRole("button", { name: "Screen 1" }).click();
  await helm.getByRole("button", { name: "Seat here" }).click();
  await expect(crew.locator('[data-card="pilot"]')).toBeVisible();
  await director.getByRole("button", { name: "Spread" }).click();
  await expect(director.locator(".seat")).toHaveCount(1);
  await helm.getByRole("button", { name: "Send to the lobby" }).click();
  await expect(crew).toHaveURL(`/join/${flight.join_code}`);
  await crew.getByRole("button", { name: "Helm" }).click();
  await expect(helm).toContainText("live");
  await crew.close();
  await expect(helm).toContainText("quiet");
  await expect(helm).toContainText("gone");
});

test("the Flight core bookmarks, rewinds, undoes and clears for the next crew", async ({ bridge, server }) => {
  const flight = await server.launch();
  const [director, pilot] = [await bridge.dashboard(flight), await bridge.card(flight, "pilot")];
  const [core, kestrel] = [director.locator('[data-core="flight"]'), pilot.getByRole("button", { name: "Kestrel" })];
  await expect.poll(async () => (await server.summary(flight)).time).toBeGreaterThan(3);
  await server.command(flight, "ship.spawn", { name: "Kestrel", class: "frigate", faction: "alliance", near: "Endeavour", position: [9, 0, 0] });
  await expect(core.getByRole("button", { name: "Kestrel appeared" })).toBeVisible();
  await core.getByLabel("Bookmark name").fill("The hail");
  await core.getByRole("button", { name: "Bookmark", exact: true }).click();

  await core.getByRole("slider").fill("1");
  await core.getByRole("button", { name: "Rewind to 0:01" }).click();
  await expect(director.getByRole("timer")).toHaveText("0:01");
  await expect(pilot.getByText("Paused")).toBeVisible();
  await expect(kestrel).toBeHidden();
  await expect.poll(() => labels(pilot)).not.toContain("Kestrel");
  await core.getByRole("button", { name: "Undo" }).click();
  await expect(kestrel).toBeVisible();
  await director.getByRole("button", { name: "Back 30 s" }).click();
  await expect(kestrel).toBeHidden();
  await core.locator(".bookmark").getByText("The hail").click();
  await expect(kestrel).toBeVisible();

  await core.getByRole("button", { name: "Next crew" }).click();
  await director.getByRole("button", { name: "Restart the mission" }).click();
  await expect(core.locator(".bookmark")).toHaveCount(0);
  await expect(kestrel).toBeHidden();
  await expect(pilot.locator('[data-card="pilot"]')).toBeVisible();
});

test("flights are renamed, duplicated, exported, imported and deleted", async ({ bridge, server }) => {
  const flight = await server.launch();
  writeFileSync(join(server.data, "flights", "broken.flight"), "not a save");
  const [page, crew] = [await bridge.director(), await bridge.card(flight, "pilot")];
  await expect(page.locator(".damaged")).toContainText("broken.flight cannot be opened");
  const original = page.getByRole("listitem").filter({ hasText: flight.join_code });
  await original.getByRole("button", { name: "Rename" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill("Tuesday");
  await page.keyboard.press("Enter");
  await expect(original).toContainText("Tuesday");
  await original.getByRole("button", { name: "Duplicate" }).click();
  await expect(page.getByRole("link", { name: "Tuesday (copy)" })).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent("download"), original.getByRole("link", { name: "Export" }).click()]);
  expect(download.suggestedFilename()).toBe("Tuesday.flight");
  await original.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(original).toBeHidden();
  await expect(crew.getByText("This flight has been deleted")).toBeVisible();

  await page.getByLabel("Import").setInputFiles(await download.path());
  await page.getByRole("link").filter({ has: page.getByText("Tuesday", { exact: true }) }).click();
  await expect(page.getByRole("heading", { name: "Tuesday" })).toBeVisible();
});
