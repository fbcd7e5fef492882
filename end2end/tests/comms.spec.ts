import { core, drag, expect, test, turnTo } from "../support/bridge.js";

const LAPTOP = { viewport: { width: 1440, height: 900 } };
const MARKUP = "<img src=x onerror=alert(1)> & co";

test("a coded message is worked out from its crib, and its code drops a raider's shields", async ({ bridge, server }) => {
  const flight = await server.launch({ crew: 8 });
  const page = await bridge.card(flight, "long-range");
  await page.getByRole("button", { name: /From Fleet Intelligence/ }).click();
  for (const slot of [0, 1, 2]) {
    const [wheel, wanted] = [page.getByRole("group", { name: `Wheel ${slot + 1}` }), "URG".charCodeAt(slot)];
    for (let shown = (await wheel.innerText()).charCodeAt(0); shown !== wanted; shown = 65 + ((shown - 64) % 26)) {
      await expect(wheel).toHaveText(String.fromCharCode(shown));
      await wheel.getByRole("button", { name: "Turn on" }).click();
    }
  }
  await expect(page.locator(".prose")).toContainText("Send PLUM 42");
  await turnTo(page, "Remote Access");
  for (const key of "PLUM42") await page.getByRole("button", { name: key, exact: true }).click();
  await page.getByRole("button", { name: "Transmit" }).click();
  await expect(page.getByRole("region", { name: "Codes sent" })).toContainText("valued customer");
  expect(await server.object(flight, "Jackal")).toMatchObject({ shields: [0, 0, 0, 0] });
});

test("what is typed stays text, and outlasts a change of card and a reload but not the crew", async ({ bridge, server }) => {
  const flight = await server.launch({ crew: 8 });
  const [page, pilot] = [await bridge.card(flight, "long-range"), await bridge.card(flight, "pilot")];
  await page.getByRole("button", { name: /Ironbridge Station/ }).click();
  await page.getByRole("textbox").fill(MARKUP);
  await turnTo(page, "Messaging");
  await page.getByRole("button", { name: "Helm" }).click();
  await expect(page.getByRole("button", { name: "Helm", pressed: true })).toBeVisible();
  await page.getByRole("textbox").fill("x".repeat(2001));
  await page.getByRole("button", { name: "Send" }).click();
  await expect(page.locator(".notice")).toContainText("at most 2,000");
  await page.getByRole("textbox").fill(MARKUP);
  await page.reload();
  await expect(page.getByRole("textbox")).toHaveValue(MARKUP);
  await page.getByRole("textbox").press("Enter");
  await pilot.getByRole("button", { name: "Messaging: 1 unread" }).click();
  await expect(pilot.getByRole("log", { name: "Messages" })).toContainText(MARKUP);
  await pilot.keyboard.press("Escape");
  await expect(pilot.getByRole("button", { name: "Messaging", exact: true })).toBeVisible();

  await turnTo(page, "Long Range");
  await page.getByRole("button", { name: "Transmit" }).click();
  await page.getByRole("button", { name: /To Ironbridge Station/ }).click();
  await expect(page.locator(".prose")).toHaveText(MARKUP);
  await expect(page.getByRole("button", { name: /From Ironbridge Station/ })).toBeVisible();

  await pilot.getByRole("button", { name: "Officer's Log" }).click();
  await pilot.getByRole("textbox").fill("Day one");
  await pilot.getByRole("button", { name: "Record" }).click();
  await expect(pilot.getByRole("log", { name: "Log" })).toContainText("HelmDay one");
  await pilot.getByRole("textbox").fill("A secret");
  await server.command(flight, "flight.next_crew");
  await expect(pilot.getByRole("log", { name: "Log" })).not.toContainText("Day one");
  await expect(pilot.getByRole("textbox")).toHaveValue("");
});

test("the director speaks as anybody, judges a code, hands over a picture and rearranges the dashboard", async ({ bridge, server }) => {
  const flight = await server.launch({ crew: 8 });
  const [director, crew] = [await bridge.dashboard(flight, LAPTOP), await bridge.card(flight, "short-range")];
  const comms = await core(director, "Comms");
  await comms.getByLabel("Speak as").fill("The Stranger");
  await comms.getByLabel("What they say").fill("Do not shoot.");
  await comms.getByRole("button", { name: "Speak" }).click();
  await crew.getByRole("button", { name: "Answer The Stranger" }).click();
  await expect(crew.getByRole("log")).toContainText("Do not shoot.");
  await crew.getByRole("textbox").fill("Why not?");
  await crew.getByRole("button", { name: "Send" }).click();
  await expect(comms.getByRole("log")).toContainText("Why not?");

  await turnTo(crew, "Remote Access");
  await crew.getByRole("textbox").fill("Open sesame");
  await crew.getByRole("textbox").press("Enter");
  await comms.getByRole("button", { name: "Codes" }).click();
  await comms.getByRole("button", { name: "Accept" }).click();
  await expect(crew.getByRole("region", { name: "Codes sent" })).toContainText("Access granted.");

  const documents = await core(director, "Documents");
  await documents.getByLabel("Title").fill("Wanted");
  await documents.getByLabel("Add a picture").last().setInputFiles({ name: "poster.png", mimeType: "image/png", buffer: await crew.screenshot() });
  await expect(documents.getByRole("combobox")).toHaveValue("poster.png");
  await documents.getByRole("button", { name: "Hand over" }).click();
  await crew.getByRole("button", { name: "Documents: 2 new" }).click();
  await expect(crew.getByRole("img", { name: "Wanted" })).toHaveJSProperty("naturalWidth", 1024);

  const map = (await director.locator(".core-starmap").boundingBox())!;
  await drag(director, director.getByRole("tab", { name: "Factions" }), { x: map.x + map.width / 2, y: map.y + map.height - 20 });
  await drag(director, director.locator('.edge[aria-orientation="vertical"]').first(), { x: 500, y: 300 });
  await director.getByRole("button", { name: "Layouts" }).click();
  await director.getByLabel("Name of this layout").fill("Mine");
  await director.getByRole("button", { name: "Save" }).click();
  await director.getByRole("button", { name: "Laptop" }).click();
  await director.reload();
  await director.getByRole("button", { name: "Layouts" }).click();
  await director.getByRole("button", { name: "Mine" }).click();
  const moved = (await director.locator(".core-factions").boundingBox())!;
  expect([Math.round(moved.x), Math.round((moved.x + moved.width) / 10)]).toEqual([Math.round(map.x), 50]);
});
