export { studio, type StudioIdentity, type StudioOptions, type StudioTool } from "./studio.js";
