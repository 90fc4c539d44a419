export function gzipped(content: Blob): Promise<Blob> {
  const headers = { "Content-Type": "application/gzip" };
  return new Response(content.stream().pipeThrough(new CompressionStream("gzip")), { headers }).blob();
}
