"use client";

export { useInbox, useLive, useThread } from "./hooks.js";
