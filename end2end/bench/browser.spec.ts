// The figures that only a browser can give. They are printed, and never fail.
import type { Page } from "@playwright/test";
import { expect, test } from "../support/bridge.js";
import { Wifi } from "../support/wifi.js";

function report(measure: string, value: number, unit: string, target?: number): void {
  const verdict = target === undefined ? "" : `${`${target} ${unit}`.padStart(9)}${value > target ? "  MISSED" : ""}`;
  console.log(`${measure.padEnd(62)} ${`${value.toFixed(value < 10 ? 2 : 0)} ${unit}`.padStart(10)} ${verdict}`);
}

test("first load", async ({ bridge, server }) => {
  const page = await bridge.card(await server.launch(), "pilot");
  await page.evaluate(() => document.fonts.ready);
  const loads = await page.evaluate(() =>
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].map((entry) => ({
      code: /\.(js|wasm)$/.test(entry.name),
      kilobytes: (entry as PerformanceResourceTiming).transferSize / 1000,
    })),
  );
  const total = (some: typeof loads) => some.reduce((sum, load) => sum + load.kilobytes, 0);
  report("First load of the Pilot card", total(loads), "kB", 600);
  report("First load of the Pilot card: code", total(loads.filter((load) => load.code)), "kB", 430);
});

declare global {
  interface Window {
    frameCosts: { ms: number; draws: number }[];
  }
}

function measureFrames(): void {
  let draws = 0;
  const count = (prototype: object, names: string[]) => {
    const methods = prototype as Record<string, (...values: unknown[]) => unknown>;
    for (const name of names) {
      const original = methods[name];
      methods[name] = function (...values) {
        draws += 1;
        return original.apply(this, values);
      };
    }
  };
  count(CanvasRenderingContext2D.prototype, ["fill", "stroke", "fillText"]);
  count(WebGL2RenderingContext.prototype, ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]);
  const request = window.requestAnimationFrame;
  window.frameCosts = [];
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const [began, before] = [performance.now(), draws];
      draw(time);
      if (draws > before) window.frameCosts.push({ ms: performance.now() - began, draws: draws - before });
    });
}

test("frames", async ({ bridge, server }) => {
  const flight = await server.launch();
  for (let number = 0; number < 1000; number += 1) {
    const [name, range] = [`Ship ${number}`, 1 + 15 * Math.sqrt(number / 1000)];
    const position = [range * Math.sin(number * 2.4), Math.sin(number), range * Math.cos(number * 2.4)];
    const kind = { class: ["fighter", "corvette", "frigate", "cruiser"][number % 4], faction: ["alliance", "raiders", "traders"][number % 3] };
    await server.command(flight, "ship.spawn", { name, near: "Endeavour", position, ...kind });
    await server.command(flight, "helm.throttle", { ship: name, level: 0.3 });
    await server.command(flight, "helm.steer", { ship: name, yaw: 0.5 });
  }
  // A fight among them, which the crew is in the middle of.
  await server.command(flight, "battle.tune", { hull_floor: 1 });
  for (const [name, faction, x] of [["Ours", "alliance", 2], ["Theirs", "raiders", -2]] as const) {
    await server.command(flight, "ship.spawn", { name, class: "bastion", faction, near: "Endeavour", position: [x * 3, 3, 6] });
  }
  await server.command(flight, "weapons.lock", { target: "Theirs" });
  const screens: [string, () => Promise<Page>][] = [
    ["Pilot", () => bridge.card(flight, "pilot", { prepare: measureFrames })],
    ["Targeting", () => bridge.card(flight, "targeting", { prepare: measureFrames })],
    ["Sensors", () => bridge.card(flight, "sensors", { prepare: measureFrames })],
    ["Starmap", () => bridge.dashboard(flight, { prepare: measureFrames })],
    ["Viewscreen", () => bridge.card(flight, "viewscreen", { prepare: measureFrames, viewport: { width: 640, height: 360 } })],
  ];
  for (const [name, open] of screens) {
    const page = await open();
    await page.waitForFunction(() => window.frameCosts.length > 140, undefined, { timeout: 200_000, polling: 500 });
    const costs = await page.evaluate(() => window.frameCosts.slice(-40));
    const median = (values: number[]) => values.sort((one, other) => one - other)[values.length / 2];
    report(`${name}, 1,000 contacts: script time in a frame`, median(costs.map((cost) => cost.ms)), "ms", 4);
    report(`${name}, 1,000 contacts: draw calls`, median(costs.map((cost) => cost.draws)), "", 50);
    await page.close();
  }
});

test("recovery", async ({ bridge, server }) => {
  bridge.expected = /net::ERR_|WebSocket/;
  const [flight, wifi] = [await server.launch(), new Wifi(server.port)];
  const page = await bridge.card(flight, "pilot", { port: await wifi.listen() });
  const until = async (selector: string, present: boolean) => {
    const began = Date.now();
    await page.waitForFunction(({ selector, present }) => !!document.querySelector(selector) === present, { selector, present }, { polling: 10 });
    return (Date.now() - began) / 1000;
  };
  for (const weak of [false, true]) {
    wifi.weak = weak;
    await page.waitForTimeout(2000);
    await expect(page.locator(".paused-flag")).toBeHidden();
    wifi.stalled = true;
    report(`Silence until a screen says so${weak ? ", weak Wi-Fi" : ""}`, await until(".link-lost", true), "s", 3);
    await server.command(flight, "flight.pause");
    await page.waitForTimeout(27_000);
    wifi.stalled = false;
    report(`End of a 30 s stall until it shows the present${weak ? ", weak Wi-Fi" : ""}`, await until(".paused-flag", true), "s", 2);
    await server.command(flight, "flight.resume");
  }
  wifi.weak = false;
  await until(".paused-flag", false);
  await server.stop("SIGKILL");
  await page.waitForTimeout(5000);
  await server.start();
  report("Restart of the server until a screen shows the present", await until(".paused-flag", true), "s", 2);
  wifi.close();
});
