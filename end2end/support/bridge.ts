// The `test` that every spec uses: a fresh server, and devices that fail the test if they log an error.
import { type BrowserContext, type BrowserContextOptions, type Locator, type Page, test as base, expect } from "@playwright/test";
import { type Flight, KEY, Server } from "./server.js";

export const SIZES = {
  tablet: { width: 1024, height: 768 },
  television: { width: 1920, height: 1080 },
  phone: { width: 390, height: 844 },
};

export interface Device extends BrowserContextOptions {
  /** To go through a proxy. */
  port?: number;
  /** Runs in the page before its own scripts. */
  prepare?: () => void;
}

export class Bridge {
  readonly errors: string[] = [];
  /** Errors that a test brings about on purpose. */
  expected?: RegExp;
  readonly devices: BrowserContext[] = [];

  constructor(
    readonly server: Server,
    private readonly newDevice: (options: BrowserContextOptions) => Promise<BrowserContext>,
  ) {}

  /** Opens a path on a device of its own, which shares no cookies with any other. */
  async open(path: string, { port = this.server.port, prepare, ...options }: Device = {}): Promise<Page> {
    const device = await this.newDevice({ viewport: SIZES.tablet, baseURL: `http://bridge.test:${port}`, ...options });
    this.devices.push(device);
    await device.addInitScript(recordCanvasText);
    if (prepare) await device.addInitScript(prepare);
    const page = await device.newPage();
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(`${error}`));
    await page.goto(path);
    return page;
  }

  async card(flight: Flight, card: string, device?: Device): Promise<Page> {
    const page = await this.open(`/join/${flight.join_code}/${card}`, device);
    await expect(page.locator(`[data-card="${card}"]`)).toBeVisible();
    return page;
  }

  director(path = "", device?: Device): Promise<Page> {
    return this.open(`/director${path}?key=${KEY}`, device);
  }

  async dashboard(flight: Flight, device?: Device): Promise<Page> {
    const page = await this.director(`/${flight.id}`, device);
    await expect(page.locator('[data-core="starmap"]')).toBeVisible();
    await expect(page.locator(".core-tile:not(:has([data-core]))")).toHaveCount(0);
    return page;
  }
}

export const test = base.extend<{ server: Server; bridge: Bridge }>({
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },
  bridge: async ({ server, browser }, use) => {
    const bridge = new Bridge(server, (options) => browser.newContext(options));
    await use(bridge);
    await Promise.all(bridge.devices.map((device) => device.close()));
    expect(bridge.errors.filter((error) => !bridge.expected?.test(error))).toEqual([]);
  },
});

declare global {
  interface Window {
    /** What the last frame wrote on a 2D canvas, and where. */
    canvasText: Record<string, { x: number; y: number }>;
  }
}

function recordCanvasText(): void {
  const prototype = CanvasRenderingContext2D.prototype;
  const { clearRect, fillText } = prototype;
  window.canvasText = {};
  prototype.clearRect = function (...area) {
    window.canvasText = {};
    clearRect.apply(this, area);
  };
  prototype.fillText = function (text, x, y) {
    window.canvasText[text] = { x, y };
    fillText.call(this, text, x, y);
  };
}

/** Brings one of a dashboard's cores to the front. */
export async function core(dashboard: Page, title: string): Promise<Locator> {
  await dashboard.getByRole("tab", { name: title, exact: true }).click();
  const shown = dashboard.locator(`[data-core][aria-label="${title}"]`);
  await expect(shown).toBeVisible();
  return shown;
}

/** Turns a station to another of its cards. */
export async function turnTo(station: Page, title: string): Promise<void> {
  await station.getByRole("navigation", { name: "Cards" }).getByTitle(title, { exact: true }).click();
  await expect(station.locator(`[data-card][aria-label="${title}"]`)).toBeVisible();
}

export async function drag(page: Page, from: Locator, to: Locator | { x: number; y: number }): Promise<void> {
  const [start, end] = [await centre(from), "x" in to ? to : await centre(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 6 });
  await page.mouse.up();
}

export function labels(page: Page): Promise<string[]> {
  return page.evaluate(() => Object.keys(window.canvasText));
}

export async function centre(locator: Locator): Promise<{ x: number; y: number }> {
  const box = await locator.boundingBox();
  if (!box) throw new Error("it is not on the page");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The mean brightness, from 0 to 255, of the middle of the page. */
export async function brightness(page: Page): Promise<number> {
  const { width, height } = page.viewportSize() ?? SIZES.tablet;
  const picture = await page.screenshot({ clip: { x: width * 0.4, y: height * 0.3, width: width * 0.2, height: height * 0.2 } });
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? new Uint8ClampedArray();
    return pixels.reduce((sum, value, index) => sum + (index % 4 === 3 ? 0 : value), 0) / (pixels.length * 0.75);
  }, [...picture]);
}

export function distance(one: number[], other: number[] = [0, 0, 0]): number {
  return Math.hypot(...one.map((value, axis) => value - other[axis]));
}

export { expect };
