declare module "router" {
  export { Router as default } from "express";
}
