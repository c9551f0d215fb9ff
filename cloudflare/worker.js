// Runs only for an address that is not one of the site's files.

export default {
  /**
   * @param {Request} request
   * @param {{ASSETS: {fetch: (request: Request) => Promise<Response>}}} env
   */
  async fetch(request, env) {
    const missing = await env.ASSETS.fetch(request);
    const headers = new Headers(missing.headers);
    // _headers goes by the address alone, so a browser that asked for an asset a moment before a
    // deploy reached it would keep the 404 for a year.
    headers.delete("Cache-Control");
    headers.set("Content-Type", "text/plain; charset=utf-8");
    return new Response("404 page not found\n", { status: 404, headers });
  },
};
