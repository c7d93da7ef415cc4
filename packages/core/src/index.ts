export type {
  Annotation,
  JsonSchema,
  Model,
  ModelChunk,
  ModelMessage,
  ModelRequest,
  ModelTool,
} from "./model/model.js";
