/** Has a script run in each worker of a Playwright profile, before the engine. The page makes a worker's script of several parts. */
export async function tamper(profile, script) {
  await profile.addInitScript((first) => {
    window.Blob = class extends Blob {
      constructor(parts, options) {
        const forWorker = options?.type === "text/javascript" && parts.includes("\n");
        super(forWorker ? [`${first};\n`, ...parts] : parts, options);
      }
    };
  }, script);
}
