import { brightness, expect, test } from "../support/bridge.js";

const SMALL = { viewport: { width: 480, height: 270 } };

test("the picture comes back after its context is lost", async ({ bridge, server }) => {
  const flight = await server.launch();
  await bridge.card(flight, "pilot");
  await server.command(flight, "helm.face", { target: "Haven" });
  const page = await bridge.card(flight, "viewscreen", SMALL);
  await expect.poll(() => brightness(page)).toBeGreaterThan(70);
  const context = await page.locator("canvas.space").evaluateHandle((canvas: HTMLCanvasElement) => canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context"));
  await context.evaluate((context) => context?.loseContext());
  await expect(page.getByText("Restoring the picture")).toBeVisible();
  await context.evaluate((context) => context?.restoreContext());
  await expect(page.getByText("Restoring the picture")).toBeHidden();
  await expect.poll(() => brightness(page)).toBeGreaterThan(70);
});

test("a browser without WebGL2 is told so", async ({ bridge, server }) => {
  const prepare = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, kind: "2d") {
      return kind === "2d" ? getContext.call(this, kind) : null;
    } as typeof getContext;
  };
  const page = await bridge.card(await server.launch(), "viewscreen", { prepare });
  await expect(page.getByText("it lacks WebGL2")).toBeVisible();
  await page.getByRole("button", { name: "Aft" }).click();
  await expect(page.getByRole("button", { name: "Aft" })).toHaveAttribute("aria-pressed", "true");
});

test("friends start a flight in two clicks, join from the television, and pause and retry it", async ({ bridge, server }) => {
  const television = await bridge.director("", { viewport: { width: 720, height: 480 } });
  await television.getByRole("button", { name: "Play without a director" }).click();
  await expect(television.locator('[data-card="viewscreen"]')).toBeVisible();
  const code = await television.locator(".welcome .join-code").innerText();
  await television.close();

  const [first, second] = [await bridge.open(`/join/${code}`), await bridge.open(`/join/${code}`)];
  await first.getByRole("button", { name: "Join the crew" }).click();
  await expect(first.locator('[data-card="pilot"]')).toBeVisible();
  await first.keyboard.press("w");
  await first.getByRole("button", { name: "Pause" }).click();
  await second.getByRole("button", { name: "Join the crew" }).click();
  await expect(second.locator(".identity")).toContainText("Weapons");
  await expect(second.getByText("Paused")).toBeVisible();

  await first.close();
  await expect(second.locator('[data-card="pilot"]')).toBeVisible();
  await expect(second.getByRole("slider", { name: "Impulse" })).toHaveAttribute("aria-valuetext", "25%");
  await second.getByRole("button", { name: "Menu" }).click();
  await second.getByRole("button", { name: "The start" }).click();
  await expect(second.getByRole("slider", { name: "Impulse" })).toHaveAttribute("aria-valuetext", "0%");
  await second.getByRole("button", { name: "Resume" }).click();
  await expect.poll(async () => (await server.api<{ paused: boolean }[]>("/flights"))[0].paused).toBe(false);
});
