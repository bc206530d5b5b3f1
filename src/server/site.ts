/** Answers requests for the files of the built app. */

import type { RequestListener } from "node:http";
import sirv from "sirv";
import { CONTENT_POLICY } from "../shared/content-policy.ts";

export function siteListener(folder: string, policy = CONTENT_POLICY): RequestListener {
  // `dev` looks each file up when it is asked for, so a rebuild needs no restart. With `etag` it
  // marks every answer no-cache, which lets a browser see a new index.html and sw.js at once.
  const sendFile = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response) {
      // A worker takes its policy from the answer that brought it, and not from the page.
      response.setHeader("Content-Security-Policy", policy);
    },
  });
  return (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    // sirv throws on a backwards range. The app fetches whole files, and HTTP lets a server do so.
    delete request.headers.range;
    // sirv uses a bare `pipe`, which leaves the file open if the client goes, and throws if a read
    // fails. The request closes once it is answered or abandoned, even while it waits in a pipeline.
    response.once("pipe", (file) => {
      request.once("close", () => file.destroy());
      file.once("error", () => response.destroy());
    });
    sendFile(request, response);
  };
}
