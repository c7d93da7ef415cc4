"use client";

export { useInbox, useThread } from "./hooks.js";
