// Loads a project's script where it can be stopped, to learn that loading it ends. A throw is an end too.
self.onmessage = async ({ data: url }: MessageEvent<string>) => {
  self.postMessage("started");
  await import(/* @vite-ignore */ url).catch(() => {});
  self.postMessage("ended");
};
