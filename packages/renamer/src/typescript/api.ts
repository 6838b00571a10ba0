// TypeScript's own API, which its language server offers on a socket beside the protocol.
import type { APIMethodInfo, BatchRequestsResponse } from "typescript/proto";
import type { Connection } from "../lsp/connection.ts";

type Method = keyof APIMethodInfo;
type Params<M extends Method> = APIMethodInfo[M]["params"];
type Result<M extends Method> = APIMethodInfo[M]["result"];

/** The API, for the time of one question. An answer is undefined if TypeScript declines to give it. */
export class Api {
  private readonly connection: Connection;
  private readonly signal?: AbortSignal;

  /** Opens the socket. False if there can be none, as where the folder for temporary files is closed to us. */
  static async connect(connection: Connection, signal?: AbortSignal): Promise<boolean> {
    const reply = await connection.ask<{ pipe: string }>("custom/initializeAPISession", {}, signal);
    return "answer" in reply && reply.answer !== null && connection.openSocket(reply.answer.pipe);
  }

  constructor(connection: Connection, signal?: AbortSignal) {
    this.connection = connection;
    this.signal = signal;
  }

  async ask<M extends Method>(method: M, params: Params<M>): Promise<Result<M> | undefined> {
    const [answer] = await this.askEach(method, [params]);
    return answer;
  }

  async askEach<M extends Method>(method: M, all: readonly Params<M>[]): Promise<(Result<M> | undefined)[]> {
    if (all.length === 0) return [];
    const requests = all.map((params) => ({ method, params }));
    const reply = await this.connection.ask<BatchRequestsResponse>("batchRequests", { requests }, this.signal, {
      over: "socket",
    });
    const responses = ("answer" in reply && reply.answer?.responses) || [];
    return all.map((_, n) => (responses[n]?.error ? undefined : (responses[n]?.result as Result<M>)));
  }

  /** Waits until the server has read all that the protocol has told it, which the socket could overtake. */
  async settle(): Promise<void> {
    // The protocol has a server decline any request that starts with `$/` and that it does not know.
    await this.connection.ask("$/settle", {}, this.signal);
  }
}
