// A loopback proxy that behaves like bad Wi-Fi: one slow, late channel each way, shared by every connection.
import { once } from "node:events";
import { type AddressInfo, type Socket, connect, createServer } from "node:net";

const BITS_PER_SECOND = 256_000;
/** Each way, for a round trip of 600 ms. */
const DELAY_MS = 300;
const PACKET_BYTES = 1400;

class Channel {
  private readonly queue: { due: number; deliver: () => void }[] = [];
  private freeAt = 0;

  add(bytes: number, weak: boolean, deliver: () => void): void {
    this.freeAt = Math.max(this.freeAt, Date.now()) + (weak ? (bytes * 8000) / BITS_PER_SECOND : 0);
    this.queue.push({ due: this.freeAt + (weak ? DELAY_MS : 0), deliver });
  }

  flush(): void {
    while (this.queue.length && this.queue[0].due <= Date.now()) this.queue.shift()?.deliver();
  }
}

export class Wifi {
  weak = false;
  /** Nothing is lost in a stall: it all arrives afterwards, as TCP would have it. */
  stalled = false;
  private readonly channels = [new Channel(), new Channel()];
  private readonly sockets: Socket[] = [];
  private readonly timer = setInterval(() => this.stalled || this.channels.forEach((channel) => channel.flush()), 2);
  private readonly listener = createServer((device) => {
    const server = connect(this.target, "127.0.0.1");
    this.carry(device, server, this.channels[0]);
    this.carry(server, device, this.channels[1]);
  });

  constructor(private readonly target: number) {}

  private carry(from: Socket, to: Socket, channel: Channel): void {
    this.sockets.push(from.setNoDelay());
    from.on("data", (data: Buffer) => {
      for (let start = 0; start < data.length; start += PACKET_BYTES) {
        const packet = data.subarray(start, start + PACKET_BYTES);
        channel.add(packet.length, this.weak, () => to.writable && to.write(packet));
      }
    });
    from.on("error", () => from.destroy()).on("close", () => channel.add(0, this.weak, () => to.end()));
  }

  async listen(): Promise<number> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return (this.listener.address() as AddressInfo).port;
  }

  close(): void {
    clearInterval(this.timer);
    this.listener.close();
    this.sockets.forEach((socket) => socket.destroy());
  }
}
