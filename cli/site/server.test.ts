import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../testing/cli";
import { serveSite } from "./server";

test("a page comes on a connection that no timer will close", async () => {
  const server = await serveSite(folderWith({ "index.html": "Home", "404.html": "" }), "", 0);
  onTestFinished(() => server.close().closeAllConnections());
  const response = await fetch(`http://127.0.0.1:${server.address().port}/`);
  expect(await response.text()).toBe("Home");
  expect([response.headers.get("connection"), response.headers.get("keep-alive")]).toEqual(["keep-alive", null]);
});
