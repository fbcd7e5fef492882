// The executable under test, on loopback, with a data folder of its own.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const KEY = "test-key";

export interface Flight {
  id: string;
  name: string;
  join_code: string;
  time: number;
  paused: boolean;
}

export interface SpaceObject {
  id: number;
  name: string;
  position: number[];
  radius: number;
  facing: number[];
  velocity: number[];
  player?: boolean;
}

export class Server {
  port = 0;
  readonly data = mkdtempSync(join(tmpdir(), "ironbridge-"));
  private child?: ChildProcess;

  /** Starts on a free port the first time, and on the same one after that. */
  async start(): Promise<void> {
    const executable = resolve(process.env.IRONBRIDGE_EXECUTABLE ?? "../target/release/ironbridge");
    const child = spawn(executable, ["--bind", "127.0.0.1", "--port", `${this.port}`, "--data", this.data], {
      cwd: this.data,
      env: { ...process.env, IRONBRIDGE_DIRECTOR_KEY: KEY },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.child = child;
    const [greeting] = await once(child.stdout, "data");
    this.port = Number(/Server running on http:\/\/.*:(\d+)/.exec(`${greeting}`)?.[1]);
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    if (this.child?.kill(signal)) await once(this.child, "exit");
  }

  async remove(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.data, { recursive: true });
  }

  async api<T>(path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${this.port}/api${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${KEY}` },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as T;
  }

  launch(options: object = {}): Promise<Flight> {
    return this.api("/flights", { name: "Test flight", seed: 1, ...options });
  }

  summary(flight: Flight): Promise<Flight> {
    return this.api(`/flights/${flight.id}`);
  }

  command(flight: Flight, command: string, fields: object = {}): Promise<{ id?: number }> {
    return this.api(`/flights/${flight.id}/commands`, { command, ...fields });
  }

  async find(flight: Flight, name: string): Promise<SpaceObject | undefined> {
    const { objects } = await this.api<{ objects: SpaceObject[] }>(`/flights/${flight.id}/objects`);
    return objects.find((object) => object.name === name);
  }

  async object(flight: Flight, name: string): Promise<SpaceObject> {
    const object = await this.find(flight, name);
    if (!object) throw new Error(`there is no ${name}`);
    return object;
  }
}
