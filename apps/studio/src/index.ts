export { studio, type StudioOptions, type StudioTool } from "./studio.js";
