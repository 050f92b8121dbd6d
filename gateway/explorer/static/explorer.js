/** @typedef {{ SwaggerUIBundle: (options: Record<string, unknown>) => unknown }} SwaggerGlobals */
/** @typedef {{ React: { createElement: (type: unknown, props: object) => unknown } }} System */

const { SwaggerUIBundle } = /** @type {SwaggerGlobals} */ (/** @type {unknown} */ (globalThis));

/**
 * Swagger UI prints an SVG answer as text. This draws it, as an image, in which no script could run.
 * @param {unknown} Original
 * @param {System} system
 */
function drawingPictures(Original, { React }) {
  return (/** @type {{ contentType?: string, content: unknown }} */ props) =>
    props.contentType?.startsWith("image/svg+xml") && typeof props.content === "string"
      ? React.createElement("img", {
          className: "picture",
          alt: "The board that was drawn",
          src: `data:image/svg+xml,${encodeURIComponent(props.content)}`,
        })
      : React.createElement(Original, props);
}

/**
 * OpenAPI 2 gives a route's errors the type of its answer, so a picture's would be shown as XML.
 * @param {unknown} Original
 * @param {System} system
 */
function showingErrorsAsJSON(Original, { React }) {
  return (/** @type {{ code: string }} */ props) =>
    React.createElement(Original, props.code === "default" ? { ...props, contentType: "application/json" } : props);
}

SwaggerUIBundle({
  dom_id: "#explorer",
  url: "/openapi.json",
  // A link could otherwise load another document, and have the reader's API key sent where it says.
  queryConfigEnabled: false,
  // The badge would send this server's address to an outside host.
  validatorUrl: null,
  plugins: [{ wrapComponents: { responseBody: drawingPictures, response: showingErrorsAsJSON } }],
  deepLinking: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
});
