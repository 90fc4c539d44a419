/** How far two screenshots are apart: the mean difference of a colour channel, from 0 to 255. */
export function distance(page, ...shots) {
  return page.evaluate(
    async (files) => {
      const images = await Promise.all(
        files.map((bytes) => createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]))),
      );
      const [a, b] = images.map((image) => {
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, image.width, image.height).data;
      });
      return a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;
    },
    shots.map((shot) => shot.toString("base64")),
  );
}
