import { core, drag, expect, test, turnTo } from "../support/bridge.js";
import { launchAlone, spawn } from "../support/scenes.js";

test("a hit breaks the tubes, a team fetches a part and repairs them, and they fire again", async ({ bridge, server }) => {
  const flight = await launchAlone(server, { crew: 8 });
  const [targeting, damage] = [await bridge.card(flight, "targeting"), await bridge.card(flight, "damage-control")];
  await spawn(server, flight, "Sniper", "raiders cruiser", [0, 0, 4.5]);
  await targeting.getByRole("button", { name: "Load Seeker" }).first().click();
  await targeting.getByRole("region", { name: "Contacts" }).getByRole("button").click();
  await targeting.getByRole("switch", { name: "Shields" }).click();
  await server.command(flight, "weapons.lock", { ship: "Sniper", target: "Endeavour" });
  await server.command(flight, "weapons.aim", { ship: "Sniper", system: "tubes" });
  await server.command(flight, "beams.auto", { ship: "Sniper", on: true });
  const launch = targeting.getByRole("button", { name: /Launch Seeker/ });
  await expect(launch).toContainText("Offline");
  await server.command(flight, "beams.auto", { ship: "Sniper", on: false });
  await server.command(flight, "battle.tune", { aggression: 0 });
  await launch.click();
  await expect(targeting.locator(".notice")).toContainText("ask Damage Control");

  const fault = damage.getByRole("group", { name: "Tubes" });
  await fault.getByRole("button", { name: "Diagnose" }).click();
  await expect(fault).toContainText("Needs a part: Servo. 4 aboard");
  // The hits may have started fires, which could be in the way.
  for (const room of await damage.locator(".room[data-peril]").evaluateAll((rooms) => rooms.map((room) => room.ariaLabel!))) {
    await server.command(flight, "room.hazard", { room: room.replace(/ (Fire|Breach).*/, "") });
  }
  await drag(damage, damage.getByRole("button", { name: /^Team 2/ }), damage.getByRole("button", { name: /^Magazine/ }));
  await expect(damage.getByRole("button", { name: /^Team 2/ })).toContainText("Carrying Servo to Magazine");
  await expect(launch).toContainText("Ready", { timeout: 45_000 });
  await launch.click();
  await expect.poll(() => server.find(flight, "Seeker torpedo"), { intervals: [50] }).toBeDefined();
  await expect(fault).toBeHidden();
});

test("a repair panel is solved from what it shows, and the director starts a fire that a tap puts out", async ({ bridge, server }) => {
  const flight = await launchAlone(server, { crew: 8 });
  const page = await bridge.card(flight, "damage-control");
  await server.command(flight, "ship.damage", { ship: "Endeavour", amount: 0.55, system: "warp" });
  await page.getByRole("button", { name: "Diagnose" }).click();
  await page.getByRole("button", { name: "Panel" }).click();
  for (const lamp of [1, 2, 3, 4, 5]) {
    if (await page.getByRole("img", { name: `Lamp ${lamp} dark` }).isVisible()) await page.getByRole("switch", { name: `Switch ${lamp}` }).click();
    await expect(page.getByRole("img", { name: `Lamp ${lamp} lit` })).toBeVisible();
  }
  for (const dial of await page.getByRole("group", { name: /^Dial/ }).all()) {
    const [reading, mark] = (await dial.getByRole("meter").getAttribute("aria-valuetext"))!.split(", mark ").map(Number);
    for (let value = reading + 1; value <= mark; value++) {
      await dial.getByRole("button", { name: "Turn up" }).click();
      await expect(dial.getByRole("meter")).toHaveAttribute("aria-valuenow", `${value}`);
    }
  }
  for (const shape of ["Diamond", "Round", "Square", "Triangle"]) {
    await page.getByRole("button", { name: `${shape} plug` }).click();
    await page.getByRole("button", { name: `${shape} socket` }).click();
  }
  await expect(page.getByRole("button", { name: "Warp drive 80%" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Repair panel" })).toBeHidden();

  const decks = await core(await bridge.dashboard(flight, { viewport: { width: 1440, height: 900 } }), "Decks");
  await decks.getByRole("button", { name: "Mess" }).click();
  await decks.getByRole("button", { name: "Fire", exact: true }).click();
  await page.getByRole("button", { name: "Mess Fire" }).click();
  await expect(decks).toContainText("Team 1: Running to Mess");
  await expect(page.getByRole("button", { name: "Mess", exact: true })).toBeVisible();
});

test("a hail ends in surrender, the survivors are transported, and a kill -9 and a rewind each keep the story", async ({ bridge, server }) => {
  const flight = await launchAlone(server, { crew: 8 });
  await spawn(server, flight, "Bad Penny", "raiders marauder", [0, 0, 4]);
  await server.command(flight, "ship.damage", { ship: "Bad Penny", amount: 0.6 });
  const [radio, pads, targeting] = [await bridge.card(flight, "short-range"), await bridge.card(flight, "transporters"), await bridge.card(flight, "targeting")];
  await radio.getByRole("button", { name: /Contact/ }).click();
  await radio.getByRole("button", { name: /^Hail Contact/ }).click();
  const demand = radio.getByRole("button", { name: "Surrender your ship." });
  await expect(demand).toBeVisible();

  await radio.waitForTimeout(1200);
  bridge.expected = /WebSocket|ERR_CONNECTION/;
  await server.stop("SIGKILL");
  await server.start();
  await expect(radio.locator(".paused-flag")).toBeVisible();
  const { time } = await server.summary(flight);
  await server.command(flight, "flight.resume");
  await demand.click();
  await expect(radio.getByRole("log")).toContainText("We surrender!");

  await pads.getByRole("button", { name: /Bad Penny/ }).click();
  await expect(pads.locator(".reach-foot")).toContainText("ask Weapons to lower them");
  await drag(pads, pads.locator(".crosshair"), pads.locator(".signal"));
  await targeting.getByRole("switch", { name: "Shields" }).click();
  await pads.getByRole("group", { name: "Over there" }).getByRole("button", { name: /Passengers/ }).click();
  await pads.getByRole("button", { name: /Energise/ }).click();
  const aboard = pads.getByRole("group", { name: "Aboard" });
  await expect(aboard).toContainText("Passengers14");

  await server.command(flight, "flight.rewind", { to: time });
  await expect(aboard).not.toContainText("Passengers");
  await expect(demand).toBeVisible();
});

test("cargo is found, carried and sent over, and a wreck is hauled in", async ({ bridge, server }) => {
  const flight = await launchAlone(server, { crew: 1 });
  await spawn(server, flight, "Hulk", "raiders marauder", [0, 0, 2]);
  await server.command(flight, "ship.damage", { ship: "Hulk", amount: 1 });
  const page = await bridge.card(flight, "cargo-control");
  await page.getByRole("searchbox").fill(" PEACH");
  await drag(page, page.getByRole("button", { name: /Tinned peaches/ }), page.getByRole("button", { name: "Transport room" }));
  await expect(page.getByRole("button", { name: "Transport room 4", exact: true })).toBeVisible();
  await turnTo(page, "Transporters");
  await expect(page.getByRole("group", { name: "Aboard" })).toContainText("Tinned peaches4");
  await turnTo(page, "Tractor Beam");
  await page.getByRole("button", { name: /Marauder wreck/ }).click();
  await page.getByRole("button", { name: /^Recover/ }).click();
  await expect(page.getByRole("log")).toContainText("Recovered Marauder wreck");
});
