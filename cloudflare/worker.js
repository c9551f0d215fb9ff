// Runs for the page, and for an address that is not one of the site's files.

/** The start of a link preview that a brand's url has not made absolute. */
const PREVIEW_TAG = '"og:image" content="';
const RELATIVE = "assets/";

export default {
  /**
   * @param {Request} request
   * @param {{ASSETS: {fetch: (request: Request) => Promise<Response>}}} env
   */
  async fetch(request, env) {
    const found = await env.ASSETS.fetch(request);
    if (found.status === 404) return notFound();
    if (found.status !== 200 || !found.headers.get("Content-Type")?.startsWith("text/html")) return found;
    // Some chats show no picture for a relative address.
    const page = (await found.text()).replace(PREVIEW_TAG + RELATIVE, () => PREVIEW_TAG + new URL(RELATIVE, request.url));
    return new Response(page, found);
  },
};

function notFound() {
  const headers = { "Content-Type": "text/plain; charset=utf-8", "X-Content-Type-Options": "nosniff" };
  return new Response("404 page not found\n", { status: 404, headers });
}
