import { SessionError } from "@sessionkeep/runtime";
import { LARGEST_PAGE, METHODS, type Operator } from "../protocol/methods.js";
import type { GatewayApi, LiveEvent } from "../protocol/types.js";
import { type ClientOptions, Connection } from "./connection.js";
import { pageBack, pageForward, pageSession } from "./paging.js";

/** A store on the other side of a gateway. */
export interface Client extends Operator, GatewayApi {
  /** The store's changes, until `signal` fires or the loop is left. Throws if the gateway goes away. */
  watch(options?: { readonly signal?: AbortSignal }): AsyncGenerator<LiveEvent>;
}

/** A client whose methods take, return and throw what those of `Sessions` do. */
export function createClient(options: ClientOptions): Client {
  const connection = new Connection(options);
  const remote = remoteMethods(connection);
  return {
    ...remote,
    list: pageForward("sessions", remote.list),
    history: pageSession(remote.get, remote.history),
    transcript: pageSession(remote.get, remote.transcript),
    archives: {
      ...remote.archives,
      list: pageForward("archives", remote.archives.list),
      read: (id, options) => pageBack(options, (page) => remote.archives.read(id, page)),
    },

    search: (query, options = {}) =>
      remote.search(query, {
        ...options,
        // JSON would drop an `as` that is undefined, and so widen the search to everything.
        ...("as" in options && { as: options.as ?? "" }),
        limit: options.limit && Math.min(options.limit, LARGEST_PAGE),
      }),

    async patch(key, patch) {
      if (typeof patch?.data !== "function") return remote.patch(key, patch);
      throw new SessionError(
        "INVALID_ARGUMENT",
        "A function cannot be sent to a gateway. Pass the data itself.",
      );
    },

    async *watch({ signal } = {}) {
      while (!signal?.aborted) yield* connection.events(signal);
    },
  };
}

/** One function for each line of the table. `archives.list` goes into the group `archives`. */
function remoteMethods(connection: Connection): Operator & GatewayApi {
  const methods: Record<string, object> = {};
  for (const name of Object.keys(METHODS)) {
    const call = (...args: unknown[]) => connection.call(name, args);
    const [head = name, member] = name.split(".");
    methods[head] = member ? { ...methods[head], [member]: call } : call;
  }
  return methods as unknown as Operator & GatewayApi;
}
