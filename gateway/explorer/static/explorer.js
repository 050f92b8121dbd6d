/** @typedef {{ SwaggerUIBundle: (options: Record<string, unknown>) => unknown }} SwaggerGlobals */

const { SwaggerUIBundle } = /** @type {SwaggerGlobals} */ (/** @type {unknown} */ (globalThis));

SwaggerUIBundle({
  dom_id: "#explorer",
  url: "/openapi.json",
  // A link could otherwise load another document, and have the reader's API key sent where it says.
  queryConfigEnabled: false,
  // The badge would send this server's address to an outside host.
  validatorUrl: null,
  deepLinking: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
});
