// Every task.
import { configAndDocs } from "./config-and-docs.ts";
import { moveFunction } from "./move-function.ts";
import { nestedAsserts } from "./nested-asserts.ts";
import { pythonParameter } from "./python-parameter.ts";
import { renameFile } from "./rename-file.ts";
import { typescriptChange } from "./typescript-change.ts";

export const TASKS = [typescriptChange, pythonParameter, configAndDocs, nestedAsserts, moveFunction, renameFile];
