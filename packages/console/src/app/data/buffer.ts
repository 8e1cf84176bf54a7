// The client decodes bytes with Node's Buffer. The build puts this in its place.
// biome-ignore lint/style/useNodejsImportProtocol: this is the npm package, for browsers.
export { Buffer } from "buffer";
