// The command that a framework starts as its MCP server. It reports its environment, then joins its standard streams to
// the lab's server. Plain JavaScript, since it must start at once.
import { connect } from "node:net";

const socket = connect(Number(process.argv[2]), "127.0.0.1");
socket.write(`${JSON.stringify(process.env)}\n`);
socket.once("data", () => process.stdin.pipe(socket).pipe(process.stdout));
socket.on("close", () => process.exit());
