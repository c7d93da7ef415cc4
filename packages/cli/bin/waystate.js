#!/usr/bin/env node
// Not built, so that a workspace can link the command before its first build.
import "../dist/main.js";
