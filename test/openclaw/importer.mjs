// An import that is killed once it has stored the given number of sessions, with others under way.
import { openSessions } from "sessionkeep";
import { importOpenClaw } from "sessionkeep/openclaw";

const [config, dir, fatal] = process.argv.slice(2);
const sessions = await openSessions(JSON.parse(config));
let adopted = 0;
const adopt = async (session) => {
  const result = await sessions.adopt(session);
  if (++adopted === Number(fatal)) process.kill(process.pid, "SIGKILL");
  return result;
};
await importOpenClaw({ ...sessions, adopt }, dir);
await sessions.close();
