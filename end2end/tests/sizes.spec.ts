import { SIZES, expect, test } from "../support/bridge.js";
import { launchAlone, spawn } from "../support/scenes.js";

const CARDS = ["targeting", "sensors", "power", "coolant", "captain", "damage-control", "cargo-control", "transporters", "tractor-beam", "short-range", "long-range", "remote-access", "messaging", "officers-log", "documents"];

test("every control of the desks can be reached at all three sizes, and is big enough for a finger", async ({ bridge, server }) => {
  test.setTimeout(420_000);
  const flight = await launchAlone(server, { class: "cruiser", crew: 1 });
  await spawn(server, flight, "Friend", "alliance frigate", [0, 0, 5]);
  await server.command(flight, "ship.damage", { ship: "Endeavour", amount: 0.9, system: "warp" });
  await server.command(flight, "hail.start", { speaker: "Somebody", text: "Hello" });
  await server.command(flight, "radio.answer");
  await server.command(flight, "flight.pause");
  const page = await bridge.card(flight, "pilot");
  for (const card of CARDS) {
    await page.goto(`/join/${flight.join_code}/${card}`);
    await expect(page.locator(`[data-card="${card}"]`)).toBeVisible();
    if (["targeting", "sensors"].includes(card)) {
      await page.getByRole("button", { name: /Friend/ }).click();
      await expect(page.locator(".portrait")).toBeVisible();
    }
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      const faults = await page.locator(".station button:enabled:visible:not(.facing, .passage)").evaluateAll((buttons) =>
        buttons.flatMap((button) => {
          button.scrollIntoView({ block: "center", inline: "center" });
          const { x, y, width, height } = button.getBoundingClientRect();
          const isReached = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          return isReached && Math.min(width, height) >= 43.5 ? [] : [`${button.ariaLabel ?? button.textContent}: ${width} by ${height}`];
        }),
      );
      expect.soft(faults, `${card} at ${size.width}`).toEqual([]);
    }
  }
});
