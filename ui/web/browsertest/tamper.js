/** Has a script run in each worker of a Playwright profile, before the engine. This also turns the browser's cache off. */
export async function tamper(profile, script) {
  await profile.route("**/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${script};\n${await response.text()}` });
  });
}
