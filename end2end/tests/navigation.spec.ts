import { centre, distance, expect, labels, test } from "../support/bridge.js";

test("Navigation plots a course, and the pilot engages it, reaches another star and docks", async ({ bridge, server }) => {
  const flight = await server.launch();
  const [navigator, pilot] = [await bridge.card(flight, "navigation"), await bridge.card(flight, "pilot")];
  await expect.poll(() => labels(navigator)).toEqual(expect.arrayContaining(["Tolliver", "Anvil", "Lumière"]));
  await navigator.getByLabel("Find").fill("ETINC");
  await navigator.getByRole("button", { name: "Étincelle" }).click();
  await expect(navigator.locator(".details")).toContainText("Molten world");
  await navigator.getByLabel("Find").fill("harvest g");
  await navigator.getByRole("button", { name: "Harvest Gate" }).click();
  await expect(navigator.locator(".details")).toContainText("Half port and half market");
  await navigator.getByRole("button", { name: "Set course" }).click();
  await expect(navigator.getByRole("listitem")).toHaveText(/Harvest Gate3\.9 ly0:\d\d/);
  await navigator.getByRole("button", { name: "Ship", exact: true }).click();

  const status = pilot.locator(".pilot-banner [role=status]");
  await expect(status).toContainText("Course for Harvest Gate");
  await pilot.getByRole("button", { name: "Lock course" }).click();
  await pilot.getByRole("button", { name: "Engage" }).click();
  await expect(status).toContainText("Flying to Harvest Gate");
  await expect(pilot.locator(".speed")).toContainText("ly/s", { timeout: 60_000 });
  await expect(status).toHaveText("Endeavour arrived at Harvest Gate", { timeout: 90_000 });
  await expect(navigator.getByRole("listitem")).toHaveCount(0);
  await expect.poll(() => labels(navigator)).toEqual(expect.arrayContaining(["Endeavour", "Harvest Gate"]));

  await pilot.getByRole("button", { name: "Dock", exact: true }).click();
  await expect(pilot.getByRole("img", { name: "Docking sight" })).toBeVisible();
  await expect(status).toHaveText("Endeavour docked at Harvest Gate", { timeout: 60_000 });
  const [ship, station] = [await server.object(flight, "Endeavour"), await server.object(flight, "Harvest Gate")];
  expect(ship).toMatchObject({ system: "tolliver", docked: station.id });
  await pilot.getByRole("button", { name: "Undock" }).click();
  await expect.poll(async () => distance((await server.object(flight, "Endeavour")).position, ship.position)).toBeGreaterThan(0.1);
});

test("a course takes stops at places and in open space, and a search survives a change of card", async ({ bridge, server }) => {
  const flight = await server.launch({ crew: 1 });
  const page = await bridge.card(flight, "navigation");
  await page.getByLabel("Find").fill("golia");
  await page.getByRole("button", { name: "Pilot" }).click();
  await page.getByRole("button", { name: "Navigation" }).click();
  await page.getByRole("button", { name: "Goliath" }).click();
  await page.getByRole("button", { name: "Add stop" }).click();
  await expect.poll(() => labels(page)).toContain("Sling");
  await page.getByRole("button", { name: "Deselect" }).click();
  const middle = await centre(page.getByRole("img", { name: "Map" }));
  await page.mouse.click(middle.x - 420, middle.y + 40);
  await page.getByRole("button", { name: "Add stop" }).click();
  await expect(page.getByRole("listitem")).toHaveText([/Goliath/, /a waypoint in Halcyon/]);
  await page.getByRole("button", { name: "Remove this stop" }).first().click();
  await expect(page.getByRole("listitem")).toHaveText([/a waypoint in Halcyon/]);
  await page.getByRole("button", { name: "Clear the course" }).click();
  await expect(page.getByRole("listitem")).toHaveCount(0);
});

test("a pilot docks by hand with the guidance display, after a warning", async ({ bridge, server }) => {
  const flight = await server.launch();
  const page = await bridge.card(flight, "pilot");
  const station = await server.object(flight, "Ironbridge Station");
  const [x, y, z] = station.position;
  await server.command(flight, "object.remove", { object: "Swift" });
  await server.command(flight, "object.move", { object: "Endeavour", position: [x + 0.3, y, z + 3.2] });
  await page.getByRole("button", { name: "Ironbridge Station" }).click();
  await page.getByRole("button", { name: "Ask for a berth" }).click();
  const guidance = page.locator(".pilot-docking");
  await expect(guidance).toContainText("Slide to the ring");
  await page.getByRole("button", { name: "Clamp" }).click();
  await expect(page.locator(".notice")).toContainText("too far from the berth");

  const hold = async (key: string, until: RegExp) => {
    await page.keyboard.down(key);
    await page.waitForFunction((pattern) => new RegExp(pattern).test(document.querySelector(".pilot-docking")?.textContent ?? ""), until.source);
    await page.keyboard.up(key);
  };
  await hold("a", /Ease forward/);
  await page.keyboard.press("w");
  await expect(page.locator(".hazard")).toContainText("Ironbridge Station ahead: impact in");
  await page.keyboard.press("s");
  await hold("t", /^1[0-3]\d m/);
  await expect(guidance).toContainText("Ready to clamp");
  await page.getByRole("button", { name: "Clamp" }).click();
  await expect(page.getByRole("button", { name: "Undock" })).toBeVisible();
});

declare global {
  interface Window {
    /** In each frame, where the longest ship was drawn relative to the camera, in km. */
    stationPlaces: number[][];
  }
}

/** Reads the ship instances on their way to the graphics card: 24 floats each, starting with a centre and a length. */
function recordStation(): void {
  const prototype = WebGL2RenderingContext.prototype as unknown as { bufferData: (...values: unknown[]) => void };
  const { bufferData } = prototype;
  window.stationPlaces = [];
  prototype.bufferData = function (...values) {
    const data = values[1] as ArrayBufferView;
    const floats = new Float32Array(new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice().buffer);
    for (let at = 0; at < floats.length && floats.length % 24 === 0; at += 24) {
      if (floats[at + 3] === Math.fround(1.8)) window.stationPlaces.push([...floats.slice(at, at + 3)]);
    }
    bufferData.apply(this, values);
  };
}

test("nothing jitters beside a station 100 AU from its sun", async ({ bridge, server }) => {
  const flight = await server.launch();
  await server.command(flight, "ship.spawn", { name: "Buoy", class: "fighter", faction: "traders", near: "Last Light", position: [0, 0, -3] });
  const { position } = await server.object(flight, "Buoy");
  expect(distance(position) / 149_597_870.7).toBeGreaterThan(100);
  await server.command(flight, "object.remove", { object: "Buoy" });
  await server.command(flight, "object.move", { object: "Endeavour", system: "lands-end", position });
  await server.command(flight, "helm.throttle", { level: 0.01 });
  const page = await bridge.card(flight, "viewscreen", { prepare: recordStation, viewport: { width: 320, height: 180 } });
  await page.waitForFunction(() => window.stationPlaces.length > 90, undefined, { timeout: 120_000, polling: 500 });

  // Creeping straight ahead, the station must move along one line, and only ever closer.
  const places = (await page.evaluate(() => window.stationPlaces)).slice(30);
  const [first, last] = [places[0], places[places.length - 1]];
  const travelled = (place: number[]) => (place[2] - first[2]) / (last[2] - first[2]);
  const offLine = places.map((place) => distance(place, first.map((value, axis) => value + (last[axis] - value) * travelled(place))));
  expect(distance(first, last)).toBeGreaterThan(0.005);
  expect(Math.max(...offLine)).toBeLessThan(0.0001);
  expect(places.slice(1).every((place, index) => place[2] >= places[index][2])).toBe(true);
});
