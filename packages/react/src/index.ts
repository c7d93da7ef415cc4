"use client";

export { useInbox, useLive, useThread, useThreads } from "./hooks.js";
